import LintelManifest
import LintelUnused

struct TestOnlyDeclaration: UnusedCodeRule {
  let problem: UnusedItem.Problem = .testOnly
  let info: RuleInfo = RuleInfo(
    id: "test-only-declaration",
    activation: .optIn,
    severity: .warning,
    summary: "Only tests reach a declaration, and its module is not one for testing.",
    reason: "It ships without being used, and its tests prove nothing about the product.",
    remedy: "Move it to the tests, or delete it together with its tests.",
    failing: [Self.example("func mask() -> String { \"••••\" } // fails")],
    passing: [Self.example("func mask() -> String { \"••••\" }\nprint(mask())")])

  private static func example(_ code: String) -> Example {
    let manifest = """
      kinds: {app: {rules: [test-only-declaration]}}
      modules: {App: {kind: app, path: App, type: executable, tests: Tests}}
      """
    let test = """
      @testable import App

      @Test func masks() { #expect(mask().count == 4) }
      """
    return Example(manifest, ["App/main.swift": code, "Tests/MaskTests.swift": test])
  }

  func finding(for item: UnusedItem) -> Finding {
    finding(
      at: item.location, module: item.scope.module, symbol: item.symbol,
      "Only tests use the \(item.noun) \(item.symbol)")
  }
}
