import LintelBuilds
import LintelManifest
import LintelSupport

extension ManifestEditor {
  /// Declares the targets that are new in the build, drops those that are gone, and says what it did.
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
        // Dropping and declaring it again would lose its owner and the rest of its entry.
        gone.remove(entry.name)
        notes.append("did not declare \(entry.name) in \(path): modules.yaml has that name for \(other.path)")
        return nil
      }
      guard let kind = manifest.assignment(name: entry.name, path: path, type: entry.type).kind else {
        notes.append("did not declare \(entry.name): no entry of 'assign' gives it a kind")
        return nil
      }
      entry.kind = kind.name
      notes.append("declared \(entry.name), of kind \(kind.name)")
      return entry
    }
    if !gone.isEmpty {
      try removeExceptions { [$0.module, $0.target].contains { $0.map(gone.contains) == true } }
      try removeModules(gone)
      notes += gone.sorted().map { "dropped \($0), which the build no longer has" }
    }
    let declared = Set(entries.map(\.name) + manifest.modules.map(\.name))
    for index in entries.indices { entries[index].dependencies.removeAll { !declared.contains($0) } }
    if !entries.isEmpty { try add(entries) }
    return notes
  }
}
