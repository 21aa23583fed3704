import LintelGeneration
import LintelManifest
import LintelSupport

/// The entries of the modules that one template makes.
struct ScaffoldEntries {
  let name: String
  let kind: Kind
  let placement: Placement
  let manifest: Manifest

  /// - Parameter extras: Further modules that the main one depends on.
  func entries(hasTests: Bool, extras: [String]) throws -> [ModuleEntry] {
    let scaffold = kind.scaffold
    var entries = try scaffold.modules.map(entry)
    if entries.isEmpty { entries = [ModuleEntry(name: name, kind: kind.name, path: placement.sources)] }
    for index in entries.indices where entries[index].name == name {
      entries[index].dependencies = (entries[index].dependencies + scaffold.dependencies + extras).unique()
      entries[index].tests = hasTests ? placement.tests : nil
      entries[index].testDependencies = hasTests ? scaffold.testDependencies : []
    }
    return entries
  }

  private func entry(for member: Scaffold.Member) throws -> ModuleEntry {
    let moduleName = try fill(member.name)
    try ModuleName.requireFree(moduleName, in: manifest)
    let path = Path.join(placement.sources, try fill(member.folder))
    let assigned = manifest.assignment(name: moduleName, path: path, type: member.type)
    let usualKind = moduleName == name ? kind : assigned.kind ?? kind
    var entry = ModuleEntry(name: moduleName, kind: member.kind ?? usualKind.name, path: path)
    entry.type = member.type
    // The modules of one template may depend on each other, whatever their kinds allow.
    entry.group = assigned.group == nil ? name : nil
    entry.dependencies = try member.dependencies.map { written in
      try kind.scaffold.modules.first { $0.folder == written }.map { try fill($0.name) } ?? written
    }
    return entry
  }

  private func fill(_ text: String) throws -> String { try Template.fill(text, for: name, of: kind) }
}

extension ModuleEntry {
  /// What is left to write of a new module's entry, where `discover` and `assign` say the rest. Nil if nothing is.
  func remainder(beside arrivals: [DiscoveredModule], in manifest: Manifest) -> ModuleEntry? {
    let isOwn = { (module: DiscoveredModule) in
      module.name == name || (module.target.type == type && Path.isInside(module.target.folder, path))
    }
    guard let found = arrivals.first(where: isOwn) else {
      var entry = self
      let assigned = manifest.assignment(name: name, path: path, type: type)
      entry.omitDefaultOwner(assigned: assigned, in: manifest)
      return entry
    }
    var entry = ModuleEntry(name: found.name, kind: kind, path: path)
    entry.isDiscovered = true
    entry.owner = owner
    entry.group = group
    if let tests, !arrivals.contains(where: { Path.isInside($0.target.folder, tests) }) {
      entry.tests = tests
      entry.testDependencies = testDependencies
    }
    let assigned = manifest.assignment(name: found.name, path: found.target.folder, type: found.target.type)
    entry.omitDefaultOwner(assigned: assigned, in: manifest)
    let needsOwner = entry.owner != nil && entry.owner != assigned.owner
    let isAssigned = assigned.kind?.name == kind && !needsOwner && group == nil
    return isAssigned && entry.tests == nil ? nil : entry
  }
}
