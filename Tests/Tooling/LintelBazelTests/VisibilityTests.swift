import LintelTestKit
import TestSupport
import Testing

struct VisibilityTests {
  private func audience(
    of module: String,
    in repo: ScratchFolder
  ) throws -> Set<String> {
    try repo.export().checked()
    return try repo.audience(of: module, in: module)
  }

  private func bankWhereLoansListsCards(
    above: String = ""
  ) throws -> ScratchFolder {
    let files = ["Loans/Offer.swift": "import Cards"]
    let repo = try ScratchFolder.sampleBank(above: above, files: files)
    try repo.replace("path: Loans, dependencies: [Log", with: "path: Loans, dependencies: [Cards, Log")
    return repo
  }

  @Test func aFeatureIsVisibleToTheAppAndItsOwnTestsAlone() throws {
    let repo = try bankWhereLoansListsCards()
    #expect(try audience(of: "Cards", in: repo) == ["App", "Cards/Tests"])
    #expect(try audience(of: "Loans", in: repo) == ["App"])
    let usersOfLog = try audience(of: "Log", in: repo)
    #expect(usersOfLog == ["App", "Cards", "Cards/Tests", "Loans"])
    let loans = try repo.rule("Loans", in: "Loans")
    #expect(loans.contains(#""//Cards""#), "Bazel must see the edge to refuse it")
  }

  @Test func aKindForTestsIsNotVisibleToSources() throws {
    let kit = "  Kit: {kind: testing, path: Kit}"
    let repo = try ScratchFolder.sampleBank(kit, files: ["Kit/A.swift": ""])
    #expect(try audience(of: "Kit", in: repo) == ["Cards/Tests"])
  }

  @Test(arguments: [
    ("path: Log", "path: Log, visible_to: [Cards]", ["Cards", "Cards/Tests"]),
    ("path: Cards,", "path: Cards, never_depends_on: [Log],", ["App", "Cards/Tests", "Loans"]),
    ("path: Loans,", "path: Loans, tags: [lending],", ["App", "Cards", "Cards/Tests"]),
  ])
  func anEntryNarrowsItsKind(
    old: String,
    new: String,
    expected: [String]
  ) throws {
    let tags = "tags: {lending: {may_depend_on: [lending]}}"
    let repo = try ScratchFolder.sampleBank(above: tags)
    try repo.replace(old, with: new)
    #expect(try audience(of: "Log", in: repo).sorted() == expected)
  }

  @Test func modulesOfOneGroupSeeEachOther() throws {
    let group = "assign: [{name: [Cards, Loans], group: Credit}]"
    let repo = try ScratchFolder.sampleBank(above: group)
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
    let files = ["Bundle/BUILD": "ios_application(name = 'Bank')"]
    let repo = try ScratchFolder.sampleBank(files: files)
    try repo.replace("path: Log", with: "path: Log, visible_to: [feature]")
    #expect(try audience(of: "Loans", in: repo) == ["App", "Bundle"])
    #expect(try !audience(of: "Log", in: repo).contains("Bundle"))
  }
}
