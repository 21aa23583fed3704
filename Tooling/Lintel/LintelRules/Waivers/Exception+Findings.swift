import LintelManifest
import LintelSupport

extension Exception {
  /// Describes what the exception waives, such as "forbidden-import in Cards for Loans".
  var subject: String {
    let key = Baseline.Key(rule: rule, module: module, target: target, symbol: nil)
    return key.description
  }

  func waives(_ finding: Finding) -> Bool {
    guard applies(toRule: finding.rule) else { return false }
    if let file {
      let paths = Path.ancestors(of: finding.location.file)
      guard paths.contains(where: file.matches) else { return false }
    }
    guard !finding.loop.isEmpty else {
      return covers(module: finding.module, target: finding.subject)
    }
    // A loop is reported at one of its edges, and can be waived at any.
    let edges = zip(finding.loop, finding.loop.dropFirst())
    return edges.contains { covers(module: $0, target: $1) }
  }

  private func applies(toRule other: String) -> Bool {
    if rule == other { return true }
    return Catalog.bannedEdgeRules.contains(rule)
      && Catalog.bannedEdgeRules.contains(other)
  }
}
