import LintelGraph
import LintelManifest
import LintelSupport
import LintelSymbols

/// The steps that fix every finding of a `Tangle`, cheapest first.
package struct UntanglingPlan: Sendable {
  package let steps: [UntanglingStep]

  package init(for whole: Tangle, analyzer: FileAnalyzer) throws {
    let reassignments = whole.reassignments(in: analyzer.index.graph)
    let tangle = whole.removing(reassignments.flatMap(\.edges))
    let edges = tangle.edges.keys.sortedByName()
    try Self.prepare(analyzer, for: tangle)
    let builder = StepBuilder(analyzer: analyzer)
    var analyses = try edges.map { edge in
      try EdgeAnalysis(of: edge, forbidden: tangle.edges[edge], analyzer: analyzer)
    }
    var breaker = LoopBreaker(builder: builder, cutting: Set(edges))
    try breaker.breakAll(in: tangle)
    analyses += breaker.analyses

    let large = analyses.filter { $0.isTooLarge && !$0.hasObjectiveCImport }
    let withoutMove = analyses.filter { $0.closure.isEmpty || $0.hasObjectiveCImport }
    var steps = try withoutMove.map(builder.step)
    for group in Self.groupsSharingFiles(analyses.filter(\.isMovable)) {
      steps += try Self.moves(for: group, builder: builder)
    }
    for similar in Dictionary(grouping: large, by: \.edge.target).values {
      steps += Self.groupsSharingFiles(similar).map(builder.inversion)
    }
    let deletions = try Self.splitOffDeletions(
      from: &steps, analyses: analyses, builder: builder)
    steps.sort(by: UntanglingStep.isCheaper)
    for chain in breaker.chains {
      let cutting = steps.firstIndex { $0.edges.contains(where: chain.edges.contains) }
      guard let cutting else { continue }
      steps[cutting].findings += chain.findings
      steps[cutting].loops.append(chain.arrows)
    }
    self.steps = reassignments + (steps + deletions).sorted(by: UntanglingStep.isCheaper)
  }

  /// Reads and analyses what most of the plan needs in one go, which keeps every core busy.
  private static func prepare(_ analyzer: FileAnalyzer, for tangle: Tangle) throws {
    let involved = (tangle.edges.keys.map(\.target) + tangle.loops.joined()).unique()
    let units = involved.flatMap(analyzer.units(seeing:)).unique()
    let paths = tangle.importingPaths
    try analyzer.index.load(units)
    let importers = units.flatMap(analyzer.index.files).filter { paths.contains($0.path) }
    analyzer.prepare(importers)
    analyzer.prepareUses(in: importers)
    let importersByModule = Dictionary(grouping: importers, by: \.module)
    let entries = tangle.edges.keys.map { edge in
      let files = importersByModule[edge.from, default: []].filter { $0.hasImport(of: edge.target) }
      return Reach.files(of: files.map(analyzer.reach), in: CompilationUnit(edge.target))
    }
    // One closure alone has too few files to keep the cores busy.
    _ = analyzer.closure(of: entries.joined().unique())
  }

  /// For each edge, the step that cuts it for good.
  package var stepsByEdge: [ModulePair: UntanglingStep] {
    let pairs = steps.flatMap { step in step.edges.map { ($0, step) } }
    return Dictionary(pairs) { _, later in later }
  }

  /// Edges that need the same file are one step: the file can move only once, and one protocol can serve them all.
  private static func groupsSharingFiles(_ analyses: [EdgeAnalysis]) -> [[EdgeAnalysis]] {
    var groups: [(files: Set<OutlinedFile>, analyses: [EdgeAnalysis])] = []
    for analysis in analyses {
      let overlapping = groups.filter { !$0.files.isDisjoint(with: analysis.closure) }
      groups.removeAll { !$0.files.isDisjoint(with: analysis.closure) }
      let files = Set(analysis.closure + overlapping.flatMap(\.files))
      groups.append((files, overlapping.flatMap(\.analyses) + [analysis]))
    }
    return groups.map(\.analyses)
  }

  /// If the group cannot move as one, the edges that need the least go first, and the others wait for the next plan.
  private static func moves(
    for group: [EdgeAnalysis], builder: StepBuilder
  ) throws -> [UntanglingStep] {
    let whole = try builder.move(for: group)
    if whole.command != nil || group.count == 1 { return [whole] }
    var steps: [UntanglingStep] = []
    var taken: Set<String> = []
    for closure in group.map(\.closure).unique().sorted(on: \.count) {
      let similar = group.filter { $0.closure == closure }
      let together = try builder.move(for: similar)
      var moves = [together]
      if together.action != .move {
        moves = try similar.map { try builder.move(for: [$0]) }
      }
      for var step in moves {
        if step.command != nil, !taken.isDisjoint(with: step.files) {
          step.command = nil
          step.note = "Another step moves some of these files. Run 'lintel untangle' again after it."
        }
        if step.command != nil { taken.formUnion(step.files) }
        steps.append(step)
      }
    }
    return steps
  }

  /// Unused imports get a step of their own, since they can be deleted before the rest of their edge is inverted.
  private static func splitOffDeletions(
    from steps: inout [UntanglingStep], analyses: [EdgeAnalysis], builder: StepBuilder
  ) throws -> [UntanglingStep] {
    var deletions: [UntanglingStep] = []
    for position in steps.indices where steps[position].action == .invert {
      for analysis in analyses where analysis.findings > 0 {
        guard steps[position].edges.contains(analysis.edge) else { continue }
        guard let deletion = try builder.partialDeletion(for: analysis) else { continue }
        steps[position].findings -= deletion.findings
        steps[position].imports -= deletion.imports
        deletions.append(deletion)
      }
    }
    return deletions
  }
}
