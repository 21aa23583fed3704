import LintelDeclarations
import LintelManifest
import LintelSupport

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
  /// Checks the imports in the chosen scopes of these units, leaving out those that are plainly needed.
  ///
  /// An import whose verdict has no `need` can be deleted, alone or together with the others.
  package mutating func checkImports(
    of units: [CompilationUnit], where isChosen: @Sendable (SourceScope) -> Bool
  ) throws -> [ImportVerdict] {
    try load(units)
    let chosen = units.flatMap(files).filter { isChosen($0.scope) && !$0.importedModules.isEmpty }
    guard !chosen.isEmpty else { return [] }
    let byFile = chosen.parallelMap(minimum: 16) { [self, program] in checkEachImport(in: $0, of: program) }
    var verdicts = Array(byFile.joined())
    try keepUncertainImports(in: &verdicts)
    let removed = lastImports(among: verdicts.filter { $0.need == nil })
    let leaking = try leakingEdges(among: removed)
    for position in verdicts.indices where verdicts[position].need == nil {
      verdicts[position].need = leaking[verdicts[position].edge].map(ImportNeed.doubt)
    }
    return verdicts
  }

  /// The edges that are left with no unconditional import once these imports have been deleted.
  private func lastImports(among deleted: [ImportVerdict]) -> [ImportEdge] {
    let locations = Set(deleted.map(\.location))
    return deleted.map(\.edge).unique().filter { edge in
      !files(of: edge.unit).contains { file in
        file.imports.contains {
          guard $0.target === edge.target, !$0.isConditional else { return false }
          return !locations.contains(file.location(of: $0))
        }
      }
    }
  }

  private func checkEachImport(in file: OutlinedFile, of program: IndexedProgram) -> [ImportVerdict] {
    let graph = program.declarations
    let number = program.number(of: file)
    // Most imports are settled by the name of a type, and most of the others by the first edges that are found.
    let imported = file.graphFile.importedUnits.filter { $0 != file.unit.id }
    let unnamed = graph.units(imported, notNamedInFile: number)
    guard !unnamed.isEmpty, let edges = graph.edges(ofFile: number, unlessItUses: unnamed) else { return [] }
    let reach = resolvedFiles.value(for: file) { ResolvedFile(file, in: program, edges: edges) }.reach
    return file.imports.compactMap { found in
      guard let target = found.target, unnamed.contains(CompilationUnit(target).id) else { return nil }
      let checker = ImportUsageChecker(file: file, reach: reach, index: self)
      return ImportVerdict(file: file, found: found, target: target, need: checker.need(for: found, of: target))
    }
  }

  /// These checks touch the disk, so they are made only for imports that would otherwise be deleted.
  private func keepUncertainImports(in verdicts: inout [ImportVerdict]) throws {
    let unused = verdicts.filter { $0.need == nil }
    guard !unused.isEmpty else { return }
    let shared = SharedFiles(in: self)
    let exposed = unused.map(\.target).unique().flatMap(modules(shownBy:))
    let unread = try modulesWithUnreadSources(among: exposed)
    for position in verdicts.indices where verdicts[position].need == nil {
      let file = verdicts[position].file
      let shown = modules(shownBy: verdicts[position].target)
      let unreadModules = shown.filter(unread.contains)
      if shared.contains(file) {
        verdicts[position].need = .doubt(ImportUsageChecker.sharedFileDoubt)
      } else if !unreadModules.isEmpty {
        let checker = ImportUsageChecker(file: file, reach: reach(of: file), index: self)
        verdicts[position].need = checker.doubt(aboutUnreadSourcesOf: unreadModules)
      }
    }
  }
}
