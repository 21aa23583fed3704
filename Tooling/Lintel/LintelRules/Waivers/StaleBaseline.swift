import LintelManifest
import LintelSupport

struct StaleBaseline: Rule {
  let info: RuleInfo = RuleInfo(
    id: "stale-baseline",
    summary: "A baseline entry allows more findings than there are.",
    reason: "The baseline only shrinks: what has been fixed cannot come back.",
    remedy: "Run 'lintel check --fix' and commit \(Baseline.fileName).",
    failing: [Self.example(code: "struct Card {}")],
    passing: [Self.example(code: "import UIKit")])

  private static func example(code: String) -> Example {
    Example(manifest, ["lintel-baseline.json": baseline, "Cards/Cards.swift": code])
  }

  private static let manifest: String = """
    kinds: {domain: {may_import: [Foundation]}}
    modules: {Cards: {kind: domain, path: Cards}}
    """

  private static let baseline: String = """
    {"version": 1, "entries": [{"rule": "forbidden-framework", "module": "Cards", "target": "UIKit", "count": 1}]}
    """

  func finding(for entry: Baseline.Entry, found: Int) -> Finding {
    let allowed = "\(entry.count.counting("finding")) of \(entry.key.description)"
    let verb = found == 1 ? "is" : "are"
    var finding = finding(
      at: entry.location, target: entry.key.target, symbol: entry.key.symbol,
      "The baseline allows \(allowed), and \(found) \(verb) left")
    finding.module = entry.key.module
    return finding
  }
}
