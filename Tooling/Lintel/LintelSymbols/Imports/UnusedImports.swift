import LintelGraph
import LintelManifest
import LintelSources
import LintelSupport
import LintelSyntax

/// An import of a module of the repository, with the verdict on it.
package struct JudgedImport: Sendable {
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
  /// Judges the chosen imports of these units, leaving out those whose module is plainly named from.
  ///
  /// Those that come back with no need can be deleted, all together or any of them.
  package mutating func judgeImports(
    of units: [CompilationUnit], where isChosen: @Sendable (OutlinedFile, Module) -> Bool
  ) throws -> [JudgedImport] {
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
  private func lastImports(among deleted: [JudgedImport]) -> [ImportEdge] {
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
    guard !files.isEmpty else { return [] }
    var counts = Dictionary(files.map { ($0.path, 0) }) { first, _ in first }
    for file in tree.files.joined() { counts[file.path]? += 1 }
    let root = repository.root
    let links = tree.links.map(\.path)
    let targets = links.compactMap { Files.realPath(Path.join(root, $0)) }.compactMap { Path.relative($0, to: root) }
    let linked = Set(links + targets)
    return Set(
      counts.filter { $1 > 1 || (!linked.isEmpty && Path.lineage(of: $0).contains(where: linked.contains)) }.keys)
  }

  private func judgeEach(in unit: CompilationUnit, where isChosen: (OutlinedFile, Module) -> Bool) -> [JudgedImport] {
    var judged: [JudgedImport] = []
    var loaded: [Bool] = []
    for file in files(of: unit) {
      var judge: ImportJudge?
      for found in file.imports {
        guard let target = found.target, CompilationUnit(target) != unit, isChosen(file, target),
          !isPlainlyUsed(found, of: target, in: file)
        else { continue }
        if loaded.isEmpty { loaded = importGraph.loaded(by: [unit]) }
        judge = judge ?? ImportJudge(file: file, reach: reach(of: file, loading: loaded), index: self)
        judged.append(JudgedImport(file: file, found: found, target: target, need: judge?.need(for: found, of: target)))
      }
    }
    return judged
  }

  /// Whether the file names a declaration of the module. That settles most imports with no search.
  private func isPlainlyUsed(_ found: FileImport, of target: Module, in file: OutlinedFile) -> Bool {
    guard found.written.member == .absent, let shown = outline(of: CompilationUnit(target)) else { return false }
    return file.outline.mentions.contains { mention in
      mention.roles.contains(.unqualified) && shown.sharedNames.contains(mention.name)
        && outline(of: file.unit)?.declarations(named: mention.name).isEmpty == true
    }
  }

  /// These checks touch the disk, so they are made only for imports that would otherwise be deleted.
  private func keepWhatCannotBeJudged(in judged: inout [JudgedImport]) throws {
    let idle = judged.filter { $0.need == nil }
    let shared = sharedPaths(among: idle.map(\.file))
    let unread = try modulesWithUnreadSources(among: idle.map(\.target).unique().flatMap(modules(shownBy:)))
    for position in judged.indices where judged[position].need == nil {
      let file = judged[position].file
      let suspects = modules(shownBy: judged[position].target).filter(unread.contains)
      if shared.contains(file.path) {
        judged[position].need = .doubt(ImportJudge.sharedFileDoubt)
      } else if !suspects.isEmpty {
        let judge = ImportJudge(file: file, reach: reach(of: file), index: self)
        judged[position].need = judge.doubt(aboutUnreadSourcesOf: suspects)
      }
    }
  }
}
