import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols
import LintelUntangling

/// Makes the findings about forbidden edges and loops specific: which names hold the edge, and what to do about them.
struct FindingExplainer {
  /// A check has to stay fast in any repository, so it leaves further edges to `lintel untangle`.
  static let mostEdges: Int = 300

  private let analyzer: FileAnalyzer
  private let plan: UntanglingPlan
  private let steps: [ModulePair: UntanglingStep]
  private var cuts: [ModulePair: Rewrite] = [:]

  init(for tangle: Tangle, index: SymbolIndex) throws {
    analyzer = FileAnalyzer(index)
    plan = try UntanglingPlan(for: tangle, analyzer: analyzer)
    steps = plan.stepsByEdge
  }

  mutating func explain(_ finding: inout Finding) throws {
    guard let edge = finding.edge(in: analyzer.index.manifest) else { return }
    if !finding.loop.isEmpty {
      let arrows = finding.loop.joined(separator: " → ")
      guard let step = plan.steps.first(where: { $0.loops.contains(arrows) }) else { return }
      let pairs = Array(zip(finding.loop, finding.loop.dropFirst()))
      guard let cut = step.edges.first(where: { edge in pairs.contains { $0 == (edge.from.name, edge.target.name) } })
      else { return }
      let advice = step.advice(for: step.names)
      finding.fix = "\(cut.from.name) → \(cut.target.name) is the cheapest edge to cut. \(advice)"
    } else if let step = steps[edge] {
      if finding.rule == Tangle.importRule {
        try explainImport(&finding, on: edge, step: step)
      } else if step.action != .invert {
        finding.fix = step.advice(for: step.names)
      }
    }
  }

  private mutating func explainImport(_ finding: inout Finding, on edge: ModulePair, step: UntanglingStep) throws {
    let files = [false, true].flatMap { analyzer.index.files(of: CompilationUnit(edge.from, isTestFolder: $0)) }
    // What an Objective-C file uses is not read, so its finding stays as it is.
    guard let file = files.first(where: { $0.path == finding.location.file }) else { return }
    let names = try analyzer.names(usedBy: file, from: edge.target)
    finding.uses = names
    guard names.isEmpty else {
      finding.message += " (it uses \(names.abridged(to: 5)))"
      // A layer or `visible_to` has a remedy of its own, which fits better than the general one for an inversion.
      let isBannedByKind = if case .kind? = file.scope.ban(on: edge.target) { true } else { false }
      if isBannedByKind || step.action != .invert { finding.fix = step.advice(for: names) }
      return
    }
    let cut = try cuts[edge] ?? analyzer.cut(edge.target, from: edge.from)
    cuts[edge] = cut
    if let kept = cut.keptImports.first(where: { $0.location == finding.location }) {
      let reason = try analyzer.index.describe(kept.need)
      finding.fix = "Delete the import if the build allows: no name of \(edge.target.name) is here, but \(reason)."
    } else {
      finding.fix = "Delete the import, since the file uses nothing of \(edge.target.name): \(edge.cutCommand)"
    }
  }
}

extension Inspection {
  /// The inspection with these of its findings explained, or nil if none is about a forbidden edge or a loop.
  ///
  /// Only the modules that those findings involve are read again.
  package func explaining(_ shown: [Finding]) throws -> Inspection? {
    let chosen = shown.filter(Tangle.concerns)
    let tangle = Tangle(chosen, in: repository.manifest).excerpt(edges: FindingExplainer.mostEdges)
    guard !tangle.isEmpty else { return nil }
    var explainer = try FindingExplainer(for: tangle, index: symbolIndex())
    let places = Set(chosen.map(\.location))
    var explained = self
    for position in findings.indices where places.contains(findings[position].location) {
      if Tangle.concerns(findings[position]) { try explainer.explain(&explained.findings[position]) }
    }
    return explained
  }
}
