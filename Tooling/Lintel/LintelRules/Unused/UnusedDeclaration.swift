import LintelManifest
import LintelUnused

struct UnusedDeclaration: UnusedCodeRule {
  let problem: UnusedItem.Problem = .dead
  let info: RuleInfo = RuleInfo(
    id: "unused-declaration",
    activation: .optIn,
    severity: .warning,
    summary: """
      No entry point, public API or test reaches a declaration, even if other dead code uses it. A dead type is \
      reported once, without its members.
      """,
    reason: "Dead code is still read, built and moved, and it keeps dependencies alive.",
    remedy: "Delete it, or run 'lintel unused --fix'.",
    failing: [
      Self.example(
        """
        struct Card {
          func mask() -> String { "••••" } // fails
        }
        print(Card())
        """)
    ],
    passing: [
      Self.example(
        """
        struct Event: Encodable {
          let kind = "tap"
        }
        print(Event())
        """)
    ])

  private static func example(_ code: String) -> Example {
    let manifest = """
      kinds: {app: {rules: [unused-declaration]}}
      modules: {App: {kind: app, path: App, type: executable}}
      """
    return Example(manifest, ["App/main.swift": code])
  }

  func finding(for item: UnusedItem) -> Finding {
    finding(
      at: item.location, module: item.scope.module, symbol: item.symbol,
      "The \(item.noun) \(item.symbol) is never used",
      fix: item.obstacle.map { "Remove it by hand. 'lintel unused --fix' keeps it, because \($0)." })
  }
}
