import LintelTestKit
import TestSupport
import Testing

struct VisibilityTests {
  private func audience(of module: String, in repo: ScratchFolder) throws -> Set<String> {
    try repo.export().checked()
    return try repo.audience(of: module, in: module)
  }

  private func bankWhereLoansListsCards(above: String = "") throws -> ScratchFolder {
    let repo = try ScratchFolder.sampleBank(above: above, files: ["Loans/Offer.swift": "import Cards"])
    try repo.replace("path: Loans, dependencies: [Log", with: "path: Loans, dependencies: [Cards, Log")
    return repo
  }

  @Test func aFeatureIsVisibleToTheAppAndItsOwnTestsAlone() throws {
    let repo = try bankWhereLoansListsCards()
    #expect(try audience(of: "Cards", in: repo) == ["App", "Cards/Tests"])
    #expect(try audience(of: "Loans", in: repo) == ["App"])
    #expect(try audience(of: "Log", in: repo) == ["App", "Cards", "Cards/Tests", "Loans"])
    #expect(try repo.rule("Loans", in: "Loans").contains(#""//Cards""#), "Bazel must see the edge to refuse it")
  }

  @Test func aKindForTestsIsNotVisibleToSources() throws {
    let repo = try ScratchFolder.sampleBank("  Kit: {kind: testing, path: Kit}", files: ["Kit/A.swift": ""])
    #expect(try audience(of: "Kit", in: repo) == ["Cards/Tests"])
  }

  @Test(arguments: [
    ("path: Log", "path: Log, visible_to: [Cards]", ["Cards", "Cards/Tests"]),
    ("path: Cards,", "path: Cards, never_depends_on: [Log],", ["App", "Cards/Tests", "Loans"]),
    ("path: Loans,", "path: Loans, tags: [lending],", ["App", "Cards", "Cards/Tests"]),
  ])
  func anEntryNarrowsItsKind(old: String, new: String, expected: [String]) throws {
    let repo = try ScratchFolder.sampleBank(above: "tags: {lending: {may_depend_on: [lending]}}")
    try repo.replace(old, with: new)
    #expect(try audience(of: "Log", in: repo).sorted() == expected)
  }

  @Test func modulesOfOneGroupSeeEachOther() throws {
    let repo = try ScratchFolder.sampleBank(above: "assign: [{name: [Cards, Loans], group: Credit}]")
    #expect(try audience(of: "Cards", in: repo) == ["App", "Cards/Tests", "Loans"])
  }

  @Test(arguments: [
    "exceptions: [{rule: forbidden-import, module: Loans, target: Cards, reason: Old, until: 2027-06-30}]",
    "severity: {forbidden-dependency: warning}",
  ])
  func anEdgeThatTheCheckAllowsIsVisible(waiver: String) throws {
    let repo = try bankWhereLoansListsCards(above: waiver)
    #expect(try audience(of: "Cards", in: repo) == ["App", "Cards/Tests", "Loans"])
    #expect(try audience(of: "Loans", in: repo) == ["App"])
  }

  @Test func anEdgeInTheBaselineIsVisible() throws {
    let repo = try bankWhereLoansListsCards()
    try repo.lintel("baseline").checked()
    #expect(try audience(of: "Cards", in: repo) == ["App", "Cards/Tests", "Loans"])
  }

  @Test func aHandWrittenPackageSeesAllButWhatNamesItsAudience() throws {
    let repo = try ScratchFolder.sampleBank(files: ["Bundle/BUILD": "ios_application(name = 'Bank')"])
    try repo.replace("path: Log", with: "path: Log, visible_to: [feature]")
    #expect(try audience(of: "Loans", in: repo) == ["App", "Bundle"])
    #expect(try !audience(of: "Log", in: repo).contains("Bundle"))
  }
}
