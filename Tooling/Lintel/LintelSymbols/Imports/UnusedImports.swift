import LintelGraph
import LintelManifest
import LintelSources
import LintelSupport
import LintelSyntax

/// An import of a module of the repository, with the verdict on it.
package struct ImportVerdict: Sendable {
  package let file: OutlinedFile
  package let found: FileImport
  package let target: Module
  /// Nil if it can be deleted.
  package var need: ImportNeed?

  package init(file: OutlinedFile, found: FileImport, target: Module, need: ImportNeed?) {
    self.file = file
    self.found = found
    self.target = target
    self.need = need
  }

  package var location: Location { file.location(of: found) }
  package var edge: ImportEdge { ImportEdge(from: file.unit, to: target) }
}

extension SymbolIndex {
  /// Judges the imports in the chosen parts of these units, leaving out those that are plainly needed.
  ///
  /// Those that come back with no need can be deleted, all together or any of them.
  package mutating func checkImports(
    of units: [CompilationUnit], where isChosen: @Sendable (SourceScope) -> Bool
  ) throws -> [ImportVerdict] {
    try load(units)
    var judged = Array(units.parallelMap { [self] in judgeEach(in: $0, where: isChosen) }.joined())
    try keepWhatCannotBeJudged(in: &judged)
    let removed = lastImports(among: judged.filter { $0.need == nil })
    let leaking = try leakingEdges(among: removed)
    for position in judged.indices where judged[position].need == nil {
      judged[position].need = leaking[judged[position].edge].map(ImportNeed.doubt)
    }
    return judged
  }

  /// The edges that no import would hold, in some build configuration, once these have been deleted.
  private func lastImports(among deleted: [ImportVerdict]) -> [ImportEdge] {
    let places = Set(deleted.map(\.location))
    return deleted.map(\.edge).unique().filter { edge in
      !files(of: edge.unit).contains { file in
        file.imports.contains {
          $0.target === edge.target && !$0.isConditional && !places.contains(file.location(of: $0))
        }
      }
    }
  }

  /// The paths of the files that more than one module compiles, or that are links.
  package func sharedPaths(among files: [OutlinedFile]) -> Set<String> {
    // Only a build file can give one source to two modules without a link.
    guard !files.isEmpty, !tree.links.isEmpty || manifest.modules.contains(where: { $0.isDiscovered }) else {
      return []
    }
    var counts = Dictionary(files.map { ($0.path, 0) }) { first, _ in first }
    for file in tree.files.joined() { counts[file.path]? += 1 }
    let root = repository.root
    let links = tree.links.map(\.path)
    let targets = links.compactMap { Files.realPath(Path.join(root, $0)) }.compactMap { Path.relative($0, to: root) }
    let linked = Set(links + targets)
    return Set(
      counts.filter { $1 > 1 || (!linked.isEmpty && Path.ancestors(of: $0).contains(where: linked.contains)) }.keys)
  }

  private func judgeEach(in unit: CompilationUnit, where isChosen: (SourceScope) -> Bool) -> [ImportVerdict] {
    var judged: [ImportVerdict] = []
    var loaded: [Bool] = []
    for file in files(of: unit) where isChosen(file.scope) {
      // Most imports are settled by a name in the file, with no search.
      let named = table.modulesNamed(in: file)
      var open = file.importedModules.map { $0.id }.filter {
        !named.contains($0) && ($0 != unit.moduleID || unit.isTestFolder)
      }
      if !open.isEmpty { open.removeAll(where: table.modulesBehindNeighbours(of: file).contains) }
      guard !open.isEmpty else { continue }
      if loaded.isEmpty { loaded = importGraph.loaded(by: [unit]) }
      let judge = ImportUsageChecker(file: file, reach: reach(of: file, loading: loaded, until: open), index: self)
      for found in file.imports {
        guard let target = found.target, open.contains(target.id) else { continue }
        judged.append(ImportVerdict(file: file, found: found, target: target, need: judge.need(for: found, of: target)))
      }
    }
    return judged
  }

  /// These checks touch the disk, so they are made only for imports that would otherwise be deleted.
  private func keepWhatCannotBeJudged(in judged: inout [ImportVerdict]) throws {
    let idle = judged.filter { $0.need == nil }
    let shared = sharedPaths(among: idle.map(\.file))
    let unread = try modulesWithUnreadSources(among: idle.map(\.target).unique().flatMap(modules(shownBy:)))
    for position in judged.indices where judged[position].need == nil {
      let file = judged[position].file
      let suspects = modules(shownBy: judged[position].target).filter(unread.contains)
      if shared.contains(file.path) {
        judged[position].need = .doubt(ImportUsageChecker.sharedFileDoubt)
      } else if !suspects.isEmpty {
        let judge = ImportUsageChecker(file: file, reach: reach(of: file), index: self)
        judged[position].need = judge.doubt(aboutUnreadSourcesOf: suspects)
      }
    }
  }
}
