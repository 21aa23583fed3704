import LintelGraph
import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols
import LintelSyntax

/// What holds one edge: the files that import its target, and what they need of it.
struct EdgeAnalysis {
  /// A few declarations can always move. More can if they are at most half of their module, up to the second limit.
  private static let alwaysMovable: Int = 4
  private static let mostMovable: Int = 30
  /// A screen is what a feature is made of, so it is better reached through a destination than moved.
  private static let screenEndings: [String] = [
    "Screen", "Scene", "Controller", "Coordinator", "NavigationStack", "Flow",
  ]

  let edge: ModulePair
  /// How many findings cutting it ends.
  let findings: Int
  let importCount: Int
  let importers: [OutlinedFile]
  /// What the importers use of the target, sorted.
  let names: [String]
  /// The files of the target that the importers need, with all that those need in turn.
  let closure: [OutlinedFile]
  /// Whether an import is in an Objective-C file, whose uses are not read.
  let hasObjectiveCImport: Bool
  /// Whether the closure is too much of its module to move.
  let isTooLarge: Bool

  /// - Parameter forbidden: The findings of a forbidden edge. Nil stands for every import in the module's sources.
  init(of edge: ModulePair, forbidden: Tangle.ForbiddenEdge?, analyzer: FileAnalyzer) throws {
    let imports = analyzer.index.graph.scanned[edge.from.id].importGroups.joined().filter { found in
      guard found.target === edge.target else { return false }
      return forbidden?.imports.contains(found.location) ?? !found.scope.isTestFolder
    }
    let units = imports.map { CompilationUnit($0.scope) }.unique()
    try analyzer.index.load(units)
    let paths = Set(imports.map(\.location.file))
    self.edge = edge
    findings = forbidden.map { $0.imports.count + $0.declarations } ?? 0
    importCount = imports.count
    importers = units.flatMap(analyzer.index.files).filter { paths.contains($0.path) }
    hasObjectiveCImport = importers.count < paths.count

    let entries = importers.flatMap { analyzer.reach(of: $0).allSymbols }.filter {
      $0.file.unit == CompilationUnit(edge.target)
    }
    let spelled = try Set(importers.flatMap { try analyzer.names(usedBy: $0, from: edge.target) })
    names = try spelled.isEmpty ? entries.prefix(1).map(analyzer.index.describe) : spelled.sorted()
    // What comes from a module that the target may not import either has to move as well.
    closure = analyzer.closure(of: entries.map(\.file).unique()) { file, module in
      file.scope.ban(on: module) != nil && file.imports.contains { $0.target === module }
    }
    isTooLarge = Self.isTooLarge(closure, for: names, in: analyzer.index)
  }

  var isMovable: Bool { !closure.isEmpty && !isTooLarge && !hasObjectiveCImport }

  static func isScreen(_ name: String) -> Bool { screenEndings.contains(where: name.hasSuffix) }

  private static func isTooLarge(_ closure: [OutlinedFile], for names: [String], in index: SymbolIndex) -> Bool {
    func weight(of files: [OutlinedFile]) -> Int {
      files.flatMap(\.topLevelSymbols).count { $0.kind != .extension && $0.symbol.access > .private }
    }
    let total = weight(of: closure)
    return closure.map(\.module).unique().contains { module in
      let all = index.files(of: CompilationUnit(module))
      let taken = closure.filter { $0.module === module }
      let isMuch = total > mostMovable || weight(of: taken) * 2 > weight(of: all) || names.contains(where: isScreen)
      return taken.count == all.count || (total > alwaysMovable && isMuch)
    }
  }
}

extension FileAnalyzer {
  /// The names that the files of a unit take from a module that they import, sorted.
  package func names(usedIn unit: CompilationUnit, from module: Module) throws -> [String] {
    guard index.importGraph.imports(module, in: unit) else { return [] }
    try index.load([unit])
    let importers = index.files(of: unit).filter { $0.imports.contains { $0.target === module } }
    prepare(importers)
    return try Set(importers.flatMap { try names(usedBy: $0, from: module) }).sorted()
  }

  /// The names that a file takes from a module and from what that re-exports, sorted. Nested types are left out.
  package func names(usedBy file: OutlinedFile, from module: Module) throws -> [String] {
    let shown = index.modules(shownBy: module)
    let uses = try resolvedNames(in: file).filter { $0.declaration.file.unit != file.unit }
    return Set(uses.filter { !$0.isNested && shown.contains($0.module) }.map(\.name)).sorted()
  }
}
