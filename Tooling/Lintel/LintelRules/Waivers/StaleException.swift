import LintelManifest

struct StaleException: Rule {
  let info: RuleInfo = RuleInfo(
    id: "stale-exception",
    summary: "An exception matches no finding.",
    reason: "Left in place, it would let the same violation come back unseen.",
    remedy: "Remove it, or run 'lintel check --fix'.",
    failing: [
      Example(Self.manifest + " # fails", ["Cards/Cards.swift": "struct Card {}"])
    ],
    passing: [Example(Self.manifest, ["Cards/Cards.swift": "import UIKit"])])

  private static let manifest: String = """
    kinds: {domain: {may_import: [Foundation]}}
    modules: {Cards: {kind: domain, path: Cards}}
    exceptions:
      - {rule: forbidden-framework, module: Cards, target: UIKit, reason: Card art, until: 2999-01-31}
    """

  func finding(for exception: Exception) -> Finding {
    var finding = finding(
      at: exception.location, target: exception.target,
      "The exception to \(exception.subject) matches nothing")
    finding.module = exception.module
    return finding
  }
}
