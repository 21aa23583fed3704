import AppShell
import BankTestKit
import CoreAssembly
import DesignSystem
import FeatureInterface
import SandboxBank
import TestKit
import Testing

@MainActor
private func sample(_ id: String, _ patterns: String...) -> SampleFeature {
  SampleFeature(id, patterns: patterns) { pattern, path in
    var screen = Screen(pattern) { Text(path["id"]) }
    if pattern == "a/new" { screen.leaveWarning = "Unconfirmed." }
    return screen
  }
}

@MainActor
struct AppShellTests {
  private let phone: Phone
  private let app: AppCoordinator

  init() async throws {
    phone = try await Phone.signedIn()
    app = AppCoordinator(
      registry: try FeatureRegistry([sample("a", "a", "a/:id", "a/new"), sample("authentication", "authentication")]),
      services: phone.services)
  }

  @Test func twoFeaturesThatClaimOneRouteAreBothNamed() throws {
    let error = try #require(throws: AssemblyError.self) {
      try FeatureRegistry([sample("cards", "cards", "cards/:id"), sample("loans", "loans", "cards/:card")])
    }
    #expect(error.description.hasPrefix("the features 'cards' and 'loans' both claim bankapp://v1/cards/:card."))
  }

  @Test func aFeatureNeedsItsOwnIDAndFirstScreen() {
    #expect(throws: AssemblyError.duplicateID("a")) { try FeatureRegistry([sample("a", "a"), sample("a", "a")]) }
    #expect(throws: AssemblyError.noFirstScreen(feature: "a")) { try FeatureRegistry([sample("a", "b")]) }
  }

  @Test func theStackGrowsReturnsAndShrinks() throws {
    var seen: [String] = []
    for link in ["bankapp://v1/a", " BankApp://V1/a/x%2Fy/?amount=5 ", "bankapp://v1/a/new", "bankapp://v1/a"] {
      try app.open(link)
      seen.append("\(app.link) \(app.screen.text)")
    }
    #expect(
      seen == [
        #"bankapp://v1/a ["a"]"#, #"bankapp://v1/a/x%2Fy ["a/:id", "x/y"]"#, #"bankapp://v1/a/new ["a/new"]"#,
        #"bankapp://v1/a ["a"]"#,
      ])
    for _ in 1...2 { app.back() }
    #expect(app.screen.title == "Home")
  }

  @Test(arguments: [
    ("https://v1/a", LinkError.malformed("https://v1/a")), ("bankapp://a", .malformed("bankapp://a")),
    ("bankapp://v1/a/%zz", .malformed("bankapp://v1/a/%zz")),
    ("bankapp://v1/a/%2E%2E", .malformed("bankapp://v1/a/%2E%2E")),
    ("bankapp://v1/\u{FEFF}", .malformed("bankapp://v1/\u{FEFF}")), ("bankapp://v2/a", .unsupportedVersion("v2")),
    ("bankapp://v1/b", .noSuchScreen("bankapp://v1/b")),
  ])
  func aBadLinkGoesNowhere(link: String, expected: LinkError) {
    #expect(throws: expected) { try app.open(link) }
    #expect(app.link == "bankapp://v1/")
  }

  @Test func aKillSwitchAndAForcedUpgradeNeedNoRestart() async throws {
    try app.open("bankapp://v1/a")
    try phone.bank.setFlag("a", percent: 0)
    await app.probeNetwork()
    #expect(app.screen.text.contains("This feature is switched off.") && !app.canGo(to: Destination(["a"])))
    try phone.bank.requireVersion("99.0")
    await app.probeNetwork()
    #expect(app.screen.text.contains { $0.contains("too old") })
  }

  @Test func itWarnsBeforeTheIdleLockAndReturnsToTheSameScreenMasked() async throws {
    try app.open("bankapp://v1/a/7")
    app.isRevealed = true
    phone.time.advance(by: 241)
    phone.lifecycle?.tick()
    #expect(app.screen.actions.map(\.id) == ["stay-unlocked"])
    phone.time.advance(by: 60)
    #expect(!app.noteActivity() && app.link == "bankapp://v1/authentication")
    try await phone.unlock()
    #expect(app.link == "bankapp://v1/a/7" && !app.isRevealed)
  }

  @Test func itAsksBeforeAConfirmationIsAbandoned() async throws {
    try app.open("bankapp://v1/a/new")
    for (answer, title) in [("stay", "a/new"), ("leave", "Home")] {
      app.goBack()
      try await #require(app.screen.actions.first { $0.id == answer }).perform()
      #expect(app.screen.title == title)
    }
  }
}
