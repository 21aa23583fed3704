import LintelFiles
import LintelManifest
import LintelSupport

extension BuildSurvey {
  /// For each module, the entry under `modules` that gives it the same files. Kinds and dependencies are left empty.
  package func entries(in index: FileIndex) -> [ModuleEntry] {
    let withFolders = modules.filter { layouts[$0.name]?.hasFolder != false }
    let folders = Dictionary(grouping: withFolders.map(\.target.folder)) { $0 }
    var claimed = Set(layouts.values.flatMap { $0.sources ?? [] })
    var takenSources: Set<String> = []

    func holdsSources(_ path: String) -> Bool {
      (try? index.sourceFiles(at: path))?.isEmpty == false
    }

    func excludePatterns(of target: BuildTarget) -> [String] {
      let unclaimed = target.omitted.filter { folders[$0] == nil && !claimed.contains($0) }
      let excluded = unclaimed.filter(holdsSources)
      let relativePaths = excluded.compactMap { Path.relative($0, to: target.folder) }
      return relativePaths.map(Glob.escape).filter { !$0.isEmpty }
    }

    // Targets that share a folder divide it by what they exclude.
    func claimShareOfFolder(for target: BuildTarget) -> [String] {
      let children = (try? index.entries(of: target.folder)) ?? []
      let paths = children.map { Path.join(target.folder, $0.name) }
      return paths.filter { path in
        let holdsOwnFile = target.files.contains { Path.isInside($0, path) }
        return holdsOwnFile && claimed.insert(path).inserted
      }
    }

    return modules.map { module in
      let target = module.target
      var entry = ModuleEntry(name: module.name, kind: "", path: target.folder)
      entry.type = target.type
      entry.aliases = target.aliases
      let isImportedByName = Module.importName(for: module.name) == target.moduleName
      entry.importAs = isImportedByName ? nil : target.moduleName
      entry.exclude = excludePatterns(of: target)
      var sources = layouts[module.name].flatMap { $0.hasFolder ? $0.sources : [] }
      if sources == nil, folders[target.folder, default: []].count > 1 {
        sources = claimShareOfFolder(for: target)
      }
      let ownSources = sources?.filter { path in
        let isAnotherModule = folders[path] != nil && path != target.folder
        return !isAnotherModule && takenSources.insert(path).inserted
      }
      entry.sources = ownSources?.compactMap {
        Path.relative($0, to: target.folder).map(Path.display)
      }
      return entry
    }
  }
}

extension BuildTarget {
  /// Whether another reader's target is the same module.
  package func isSame(as other: BuildTarget) -> Bool {
    guard moduleName == other.moduleName else { return false }
    return location == other.location || !Set(files).isDisjoint(with: other.files)
  }
}
