import LintelGraph
import LintelManifest

extension CheckResult {
  /// The baseline to keep after an edit, of which this is the result. Nil if the old one still fits.
  ///
  /// Modules that all reach each other have one finding. Cutting its loop can show another one of theirs, which is no
  /// new debt and so takes the old one's place.
  ///
  /// - Parameter before: Checks the repository as it was before the edit.
  package func updating(_ baseline: Baseline, before: () throws -> CheckResult) rethrows -> Baseline? {
    let rule = DependencyCycle().info.id
    let loops = findings.filter { $0.rule == rule }
    guard !loops.isEmpty, baseline.entries.contains(where: { $0.key.rule == rule }) else { return shrunkBaseline }
    let earlier = try before()
    guard !earlier.findings.contains(where: { $0.rule == rule }) else { return shrunkBaseline }

    let edges = Set(earlier.inspection.graph.edges.joined().map { [$0.source.name, $0.target.name] })
    let uncovered = loops.filter { finding in
      zip(finding.loop, finding.loop.dropFirst()).allSatisfy { edges.contains([$0, $1]) }
    }
    guard !uncovered.isEmpty else { return shrunkBaseline }
    return Baseline(entries: (shrunkBaseline ?? baseline).entries + Baseline(recording: uncovered).entries)
  }
}
