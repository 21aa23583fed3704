import LintelGraph
import LintelManifest
import LintelSupport
import LintelSymbols

/// The steps that end every finding of a tangle, cheapest first.
package struct UntanglingPlan: Sendable {
  package let steps: [UntanglingStep]

  package init(for tangle: Tangle, analyzer: FileAnalyzer) throws {
    let edges = tangle.edges.keys.sortedByName()
    // Reading all that the plan needs in one go keeps every core busy.
    let involved = (edges.map(\.target) + tangle.loops.joined()).unique()
    try analyzer.index.load(involved.flatMap(analyzer.units(seeing:)).unique())
    let maker = StepBuilder(analyzer: analyzer)
    var studies = try edges.map { try EdgeAnalysis(of: $0, forbidden: tangle.edges[$0], analyzer: analyzer) }
    var breaker = LoopBreaker(maker: maker, cutting: Set(edges))
    try breaker.breakAll(in: tangle)
    studies += breaker.studies

    let large = studies.filter { $0.isTooLarge && !$0.hasObjectiveCImport }
    var steps = try studies.filter { $0.closure.isEmpty || $0.hasObjectiveCImport }.map(maker.step)
    for group in Self.groupsSharingFiles(studies.filter(\.isMovable)) {
      steps += try Self.moves(for: group, maker: maker)
    }
    for alike in Dictionary(grouping: large, by: \.edge.target).values {
      steps += Self.groupsSharingFiles(alike).map(maker.inversion)
    }
    let deletions = try Self.splitOffDeletions(from: &steps, studies: studies, maker: maker)
    steps.sort(by: UntanglingStep.isCheaper)
    for chain in breaker.chains {
      let cutting = steps.indices.first { steps[$0].edges.contains(where: chain.edges.contains) }
      guard let cutting else { continue }
      steps[cutting].findings += chain.findings
      steps[cutting].loops.append(chain.arrows)
    }
    self.steps = (steps + deletions).sorted(by: UntanglingStep.isCheaper)
  }

  /// For each edge, the step that cuts it for good.
  package var stepsByEdge: [ModulePair: UntanglingStep] {
    Dictionary(steps.flatMap { step in step.edges.map { ($0, step) } }) { _, later in later }
  }

  /// Edges that need the same file are one step: the file can move only once, and one protocol can serve them all.
  private static func groupsSharingFiles(_ studies: [EdgeAnalysis]) -> [[EdgeAnalysis]] {
    var groups: [(files: Set<OutlinedFile>, studies: [EdgeAnalysis])] = []
    for study in studies {
      let overlapping = groups.filter { !$0.files.isDisjoint(with: study.closure) }
      groups.removeAll { !$0.files.isDisjoint(with: study.closure) }
      groups.append((Set(study.closure + overlapping.flatMap(\.files)), overlapping.flatMap(\.studies) + [study]))
    }
    return groups.map(\.studies)
  }

  /// If the group cannot move as one, the edges that need the least go first, and the others wait for the next plan.
  private static func moves(for group: [EdgeAnalysis], maker: StepBuilder) throws -> [UntanglingStep] {
    let whole = try maker.move(for: group)
    if whole.command != nil || group.count == 1 { return [whole] }
    var steps: [UntanglingStep] = []
    var taken: Set<String> = []
    for closure in group.map(\.closure).unique().sorted(on: \.count) {
      let alike = group.filter { $0.closure == closure }
      let together = try maker.move(for: alike)
      for var step in together.action == .move ? [together] : try alike.map({ try maker.move(for: [$0]) }) {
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

  /// The imports that nothing needs can go today, even where the rest of their edge takes longer.
  private static func splitOffDeletions(
    from steps: inout [UntanglingStep], studies: [EdgeAnalysis], maker: StepBuilder
  ) throws -> [UntanglingStep] {
    var deletions: [UntanglingStep] = []
    for position in steps.indices where steps[position].action == .invert {
      for study in studies where study.findings > 0 && steps[position].edges.contains(study.edge) {
        guard let deletion = try maker.partialDeletion(for: study) else { continue }
        steps[position].findings -= deletion.findings
        steps[position].imports -= deletion.imports
        deletions.append(deletion)
      }
    }
    return deletions
  }
}
