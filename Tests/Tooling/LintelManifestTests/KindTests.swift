import LintelManifest
import LintelSupport
import Testing

struct KindTests {
  @Test func aModulesOwnerWinsOverAssignAndAssignOverItsKind() throws {
    let manifest = try parse(
      """
      version: 1
      kinds: {core: {owner: kind}, app: {}}
      assign: [{name: [Own, Assigned], owner: assigned}, {name: Placed, kind: core}]
      modules:
        Own: {kind: core, path: A, owner: own}
        Assigned: {kind: core, path: B}
        Plain: {kind: core, path: C}
        Placed: {path: D}
        App: {kind: app, path: E}
      """)
    let owners = manifest.modules.map(\.owner)
    #expect(owners == ["own", "assigned", "kind", "kind", nil])
  }

  @Test(arguments: [
    "*one",
    "[*one]",
    "[*two, print-call]",
    "[[], [~, [print-call]]]",
  ])
  func nestedListsOfRulesAreFlattened(rules: String) throws {
    let manifest = try parse(
      """
      version: 1
      x-one: &one [print-call]
      x-two: &two [*one]
      kinds: {core: {rules: \(rules), layers: {Data: {rules: \(rules)}}}}
      modules: {}
      """)
    #expect(manifest.kinds[0].rules == ["print-call"])
    #expect(manifest.kinds[0].layers[0].rules == ["print-call"])
  }

  @Test(arguments: [
    ("prnt-call", "print-call", 4), ("print-call", "prnt-call", 7),
    ("forbidden-import", "print-call", 4), ("{a: b}", "print-call", 4),
  ])
  func aBadRuleIsReportedWhereItIsWritten(
    shared: String,
    own: String,
    line: Int
  ) {
    let text = """
      version: 1
      x-shared: &shared
        - print-call
        - \(shared)
      kinds:
        core:
          rules: [*shared, \(own)]
      modules: {}
      """
    let failure = #expect(throws: Failure.self) { try parse(text) }
    #expect(failure?.location?.line == line)
  }
}
