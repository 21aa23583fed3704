import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols
import LintelUntangling

/// Adds detail to the findings about forbidden edges and loops: the names that are used, and a specific fix.
package struct FindingExplainer {
  /// A check has to stay fast in any repository, so it leaves further edges to `lintel untangle`.
  static let maxEdges: Int = 300

  private let analyzer: FileAnalyzer
  private let plan: UntanglingPlan
  private let steps: [ModulePair: UntanglingStep]
  private var cuts: [ModulePair: Rewrite] = [:]

  /// - Parameter analyzer: The one that made the plan.
  package init(of plan: UntanglingPlan, analyzer: FileAnalyzer) {
    self.analyzer = analyzer
    self.plan = plan
    steps = plan.stepsByEdge
  }

  var index: SymbolIndex { analyzer.index }

  mutating func explain(_ finding: inout Finding) throws {
    guard let edge = finding.edge(in: analyzer.index.manifest) else { return }
    guard finding.loop.isEmpty else { return explainLoop(&finding) }
    guard let step = steps[edge] else { return }
    if finding.rule == Tangle.importRule {
      try explainImport(&finding, on: edge, step: step)
    } else if step.action != .invert {
      finding.fix = step.advice(for: step.names)
    }
  }

  private func explainLoop(_ finding: inout Finding) {
    let arrows = finding.loop.joined(separator: " → ")
    let step = plan.steps.first { $0.loops.contains(arrows) }
    guard let step else { return }
    let loopEdges = Array(zip(finding.loop, finding.loop.dropFirst()))
    let cut = step.edges.first { edge in
      loopEdges.contains { $0 == (edge.from.name, edge.target.name) }
    }
    guard let cut else { return }
    let cheapest = "\(cut.from.name) → \(cut.target.name)"
    let advice = step.advice(for: step.names)
    finding.fix = "\(cheapest) is the cheapest edge to cut. \(advice)"
  }

  private mutating func explainImport(
    _ finding: inout Finding, on edge: ModulePair, step: UntanglingStep
  ) throws {
    let file = analyzer.index.file(at: finding.location.file, of: edge.from)
    // The index has no Objective-C files, so their findings stay as they are.
    guard let file else { return }
    let names = analyzer.names(usedBy: file, from: edge.target)
    finding.uses = names
    guard !names.isEmpty else {
      finding.fix = try fixForUnusedImport(at: finding.location, on: edge)
      return
    }
    finding.message += " (it uses \(names.abridged(to: 5)))"
    // A layer or `visible_to` has a remedy of its own, which fits better than the general one for an inversion.
    let ban = file.scope.ban(on: edge.target)
    let isBannedByKind = if case .kind? = ban { true } else { false }
    if isBannedByKind || step.action != .invert {
      finding.fix = step.advice(for: names)
    }
  }

  private mutating func fixForUnusedImport(
    at location: Location, on edge: ModulePair
  ) throws -> String {
    let cut = try cuts[edge] ?? analyzer.cut(edge.target, from: edge.from)
    cuts[edge] = cut
    let target = edge.target.name
    guard let kept = cut.keptImports.first(where: { $0.location == location }) else {
      return "Delete the import, since the file uses nothing of \(target): \(edge.cutCommand)"
    }
    let reason = analyzer.index.describe(kept.need)
    return "Delete the import if the build allows: no name of \(target) is here, but \(reason)."
  }
}

extension Inspection {
  /// A copy in which these findings are explained, or nil if none of them is about a forbidden edge or a loop.
  ///
  /// Only the modules that those findings involve are read again.
  ///
  /// - Parameter known: An explainer to use, if the caller has made a plan already.
  package func explaining(
    _ shown: [Finding], with known: FindingExplainer? = nil
  ) throws -> Inspection? {
    let relevant = shown.filter(Tangle.includes)
    guard var explainer = try known ?? explainer(for: relevant) else { return nil }
    let locations = Set(relevant.map(\.location))
    var explained = self
    for index in findings.indices where Tangle.includes(findings[index]) {
      guard locations.contains(findings[index].location) else { continue }
      try explainer.explain(&explained.findings[index])
    }
    explained.symbols = explainer.index
    return explained
  }

  private func explainer(for findings: [Finding]) throws -> FindingExplainer? {
    let wholeTangle = Tangle(findings, in: repository.manifest)
    let tangle = wholeTangle.excerpt(edges: FindingExplainer.maxEdges)
    guard !tangle.isEmpty else { return nil }
    let analyzer = FileAnalyzer(try symbolIndex())
    let plan = try UntanglingPlan(for: tangle, analyzer: analyzer, includesPartialSteps: false)
    return FindingExplainer(of: plan, analyzer: analyzer)
  }
}
