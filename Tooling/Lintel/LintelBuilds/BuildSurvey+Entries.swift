import LintelFiles
import LintelManifest
import LintelSupport

extension BuildSurvey {
  /// For each module, the entry under `modules` that gives it the same files. Kinds and dependencies are left empty.
  package func entries(in index: FileIndex) -> [ModuleEntry] {
    let holdsSources = { (path: String) in (try? index.sourceFiles(at: path))?.isEmpty == false }
    let placed = modules.filter { layouts[$0.name]?.hasFolder != false }
    let folders = Dictionary(grouping: placed.map(\.target.folder)) { $0 }
    var claimed = Set(layouts.values.flatMap { $0.sources ?? [] })
    var takenSources: Set<String> = []
    return modules.map { module in
      let target = module.target
      var entry = ModuleEntry(name: module.name, kind: "", path: target.folder)
      entry.type = target.type
      entry.aliases = target.aliases
      entry.importAs = Module.importName(for: module.name) == target.moduleName ? nil : target.moduleName
      let excluded = target.omitted.filter { folders[$0] == nil && !claimed.contains($0) && holdsSources($0) }
      entry.exclude = excluded.compactMap { Path.relative($0, to: target.folder).map(Glob.escape) }.filter {
        !$0.isEmpty
      }
      var sources = layouts[module.name].flatMap { $0.hasFolder ? $0.sources : [] }
      if sources == nil, folders[target.folder, default: []].count > 1 {
        // Targets that share a folder divide it by what they exclude.
        let paths = ((try? index.entries(of: target.folder)) ?? []).map { Path.join(target.folder, $0.name) }
        sources = paths.filter { path in
          target.files.contains { Path.isInside($0, path) } && claimed.insert(path).inserted
        }
      }
      entry.sources = sources?.filter {
        (folders[$0] == nil || $0 == target.folder) && takenSources.insert($0).inserted
      }
      .compactMap { Path.relative($0, to: target.folder).map(Path.display) }
      return entry
    }
  }
}

extension BuildTarget {
  /// Whether another reader's target is the same module.
  package func isSame(as other: BuildTarget) -> Bool {
    moduleName == other.moduleName && (location == other.location || !Set(files).isDisjoint(with: other.files))
  }
}
