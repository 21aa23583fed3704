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
    if entries.isEmpty {
      entries = [ModuleEntry(name: name, kind: kind.name, path: placement.sources)]
    }
    for index in entries.indices where entries[index].name == name {
      let dependencies = entries[index].dependencies + scaffold.dependencies + extras
      entries[index].dependencies = dependencies.unique()
      entries[index].tests = hasTests ? placement.tests : nil
      entries[index].testDependencies = hasTests ? scaffold.testDependencies : []
    }
    return entries
  }

  private func entry(for member: Scaffold.Member) throws -> ModuleEntry {
    let moduleName = try fill(member.name)
    try ModuleName.requireUnused(moduleName, in: manifest)
    let path = Path.join(placement.sources, try fill(member.folder))
    let assigned = manifest.assignment(name: moduleName, path: path, type: member.type)
    let defaultKind = moduleName == name ? kind : assigned.kind ?? kind
    let kindName = member.kind ?? defaultKind.name
    var entry = ModuleEntry(name: moduleName, kind: kindName, path: path)
    entry.type = member.type
    // A shared group lets the modules of one template depend on each other, whatever their kinds allow.
    entry.group = assigned.group == nil ? name : nil
    entry.dependencies = try member.dependencies.map { dependency in
      // A template refers to its own modules by their folder.
      let sibling = kind.scaffold.modules.first { $0.folder == dependency }
      return try sibling.map { try fill($0.name) } ?? dependency
    }
    return entry
  }

  private func fill(_ text: String) throws -> String {
    try Template.fill(text, for: name, of: kind)
  }
}

extension ModuleEntry {
  /// The entry without what the rest of modules.yaml already says about the module, or nil if that says everything.
  func reduced(given discovered: [DiscoveredModule], in manifest: Manifest) -> ModuleEntry? {
    guard let found = discovered.first(where: describes) else {
      var entry = self
      let assigned = manifest.assignment(name: name, path: path, type: type)
      entry.omitDefaultOwner(assigned: assigned, in: manifest)
      return entry
    }
    var entry = ModuleEntry(name: found.name, kind: kind, path: path)
    entry.isDiscovered = true
    entry.owner = owner
    entry.group = group
    let discoveredFolders = discovered.map(\.target.folder)
    if let tests, !discoveredFolders.contains(where: { Path.isInside($0, tests) }) {
      entry.tests = tests
      entry.testDependencies = testDependencies
    }
    let target = found.target
    let assigned = manifest.assignment(name: found.name, path: target.folder, type: target.type)
    entry.omitDefaultOwner(assigned: assigned, in: manifest)
    let needsOwner = entry.owner != nil && entry.owner != assigned.owner
    let isAssigned = assigned.kind?.name == kind && !needsOwner && group == nil
    return isAssigned && entry.tests == nil ? nil : entry
  }

  private func describes(_ module: DiscoveredModule) -> Bool {
    if module.name == name { return true }
    return module.target.type == type && Path.isInside(module.target.folder, path)
  }
}
