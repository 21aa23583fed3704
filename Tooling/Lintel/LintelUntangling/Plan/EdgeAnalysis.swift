import LintelGraph
import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols
import LintelSyntax

/// Why one edge exists: the files that import its target, and what they need from it.
struct EdgeAnalysis {
  /// This many declarations can always move.
  private static let alwaysMovable: Int = 4
  /// Up to this many can move if they are at most half of their module.
  private static let mostMovable: Int = 30
  /// A screen is what a feature is made of, so it is better reached through a destination than moved.
  private static let screenEndings: [String] = [
    "Screen", "Scene", "Controller", "Coordinator", "NavigationStack", "Flow",
  ]

  let edge: ModulePair
  /// How many findings are fixed by cutting it.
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
  init(
    of edge: ModulePair,
    forbidden: Tangle.ForbiddenEdge?,
    analyzer: FileAnalyzer
  ) throws {
    let scanned = analyzer.index.graph.compiled(by: edge.from)
    let groups = scanned.importGroups.filter { $0[0].target === edge.target }
    let imports = groups.joined().filter { found in
      forbidden?.imports.contains(found.location) ?? !found.scope.isTestFolder
    }
    let units = imports.map { CompilationUnit($0.scope) }.unique()
    try analyzer.index.load(units)
    let paths = Set(imports.map(\.location.file))
    self.edge = edge
    findings = forbidden?.findings ?? 0
    importCount = imports.count
    importers = units.flatMap(analyzer.index.files).filter { paths.contains($0.path) }
    hasObjectiveCImport = importers.count < paths.count

    analyzer.prepare(importers)
    analyzer.prepareUses(in: importers)
    let targetUnit = CompilationUnit(edge.target)
    let reaches = importers.map(analyzer.reach)
    let spelled = Set(importers.flatMap { analyzer.names(usedBy: $0, from: edge.target) })
    if edge.isInsideTarget {
      names = analyzer.index.graph.names(usedBy: edge.from, from: edge.target)
    } else if spelled.isEmpty {
      let first = reaches.lazy.compactMap { $0.first(in: [targetUnit]) }.first
      names = first.map { [analyzer.index.describe($0)] } ?? []
    } else {
      names = spelled.sorted()
    }
    // What comes from a module that the target may not import either has to move as well.
    closure = analyzer.closure(of: Reach.files(of: reaches, in: targetUnit)) { file, module in
      file.hasImport(of: module) && file.scope.ban(on: module) != nil
    }
    isTooLarge = Self.isTooLarge(closure, for: names, in: analyzer.index)
  }

  var isMovable: Bool { !closure.isEmpty && !isTooLarge && !hasObjectiveCImport }

  static func isScreen(_ name: String) -> Bool {
    screenEndings.contains(where: name.hasSuffix)
  }

  static func isTooLarge(
    _ closure: [OutlinedFile], for names: [String], in index: SymbolIndex
  ) -> Bool {
    func weight(of files: [OutlinedFile]) -> Int {
      let symbols = files.flatMap(\.topLevelSymbols)
      return symbols.count { $0.kind != .extension && !$0.access.isPrivate }
    }
    let total = weight(of: closure)
    return closure.map(\.module).unique().contains { module in
      let all = index.files(of: CompilationUnit(module))
      let taken = closure.filter { $0.module === module }
      if taken.count == all.count { return true }
      guard total > alwaysMovable else { return false }
      if total > mostMovable || names.contains(where: isScreen) { return true }
      return weight(of: taken) * 2 > weight(of: all)
    }
  }
}
