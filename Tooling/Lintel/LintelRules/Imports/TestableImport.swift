import LintelManifest
import LintelSources

struct TestableImport: ImportRule {
  let info: RuleInfo = RuleInfo(
    id: "testable-import",
    summary: "`@testable` is used outside tests, in a kind that does not set `allow_testable`.",
    reason: "It reaches past another module's interface, and a release build does not compile it.",
    remedy: "Remove @testable, and give what you need public or package access.",
    failing: [
      Example(Self.manifest, ["Cards/Peek.swift": "@testable import Money // fails"])
    ],
    passing: [
      Example(Self.manifest, ["Tests/CardsTests.swift": "@testable import Money"])
    ])

  private static let manifest: String = """
    kinds: {feature: {may_depend_on: [domain]}, domain: {}}
    modules:
      Cards: {kind: feature, path: Cards, dependencies: [Money], tests: Tests}
      Money: {kind: domain, path: Money}
    """

  func check(_ found: ResolvedImport, in context: ImportContext) -> Finding? {
    guard found.isTestable, !found.scope.isTest else { return nil }
    guard !found.scope.module.kind.allowsTestable else { return nil }
    let subject = "\(found.scope.phrase(verb: "import")) \(found.name)"
    return finding(for: found, "\(subject) with @testable outside its tests")
  }
}
