import LintelBuilds
import LintelManifest

extension ManifestEditor {
  /// Declares the targets that are new in the build, drops those that it no longer has, and returns a note for each.
  mutating func followBuild(_ fixes: [Drift.Fix]) throws -> [String] {
    var notes: [String] = []
    var entries: [ModuleEntry] = []
    var gone: Set<String> = []
    for fix in fixes {
      switch fix {
      case .drop(let name): gone.insert(name)
      case .declare(let entry): entries.append(entry)
      }
    }
    entries = entries.compactMap { entry in
      var entry = entry
      let path = entry.path
      if let other = manifest.module(named: entry.name) {
        // The module has moved. Dropping it and declaring it again would lose its owner and the rest of its entry.
        gone.remove(entry.name)
        notes.append("did not declare \(entry.name) in \(path): modules.yaml has that name for \(other.path)")
        return nil
      }
      let assigned = manifest.assignment(name: entry.name, path: path, type: entry.type)
      guard let kind = assigned.kind else {
        notes.append("did not declare \(entry.name): no entry of 'assign' gives it a kind")
        return nil
      }
      entry.kind = kind.name
      entry.isKindAssigned = true
      notes.append("declared \(entry.name), of kind \(kind.name)")
      return entry
    }
    if !gone.isEmpty {
      try removeExceptions(naming: gone)
      try removeModules(gone)
      notes += gone.sorted().map { "dropped \($0), which the build no longer has" }
    }
    let declared = Set(entries.map(\.name) + manifest.modules.map(\.name))
    for index in entries.indices {
      entries[index].dependencies.removeAll { !declared.contains($0) }
    }
    if !entries.isEmpty { try add(entries) }
    return notes
  }

  /// Removes each exception whose module or target is one of these modules.
  mutating func removeExceptions(naming modules: Set<String>) throws {
    try removeExceptions { exception in
      let named = [exception.module, exception.target].compactMap { $0 }
      return !modules.isDisjoint(with: named)
    }
  }
}
