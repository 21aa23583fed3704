import AppShell
import BankTestKit
import Branding
import CoreAssembly
import CoreStorage
import DesignSystem
import FeatureInterface
import SandboxBank
import SessionModel
import TestKit
import Testing

private let strings: ShellStrings = .english

@MainActor
private func sample(_ id: String, _ patterns: String...) -> SampleFeature {
  SampleFeature(id, patterns: patterns) { pattern, id in
    var screen = Screen(pattern) { Text(id) }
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
    let feature = sample("a", "a", "a/:id", "a/new")
    let signIn = sample("authentication", "authentication")
    let registry = try FeatureRegistry([feature, signIn])
    app = AppCoordinator(registry: registry, services: phone.services)
  }

  private func press(_ id: String) async throws {
    try await #require(app.screen.actions.first { $0.id == id }).perform()
  }

  @Test func twoFeaturesThatClaimOneRouteAreBothNamed() throws {
    let error = try #require(throws: AssemblyError.self) {
      try FeatureRegistry([sample("cards", "cards", "cards/:id"), sample("loans", "loans", "cards/:card")])
    }
    #expect(error.description.hasPrefix("the features 'cards' and 'loans' both claim \(DeepLink.prefix)cards/:card."))
  }

  @Test func aFeatureNeedsItsOwnIDAndFirstScreen() {
    #expect(throws: AssemblyError.duplicateID("a")) {
      try FeatureRegistry([sample("a", "a"), sample("a", "a")])
    }
    #expect(throws: AssemblyError.noFirstScreen(feature: "a")) {
      try FeatureRegistry([sample("a", "b")])
    }
  }

  @Test func theStackGrowsReturnsAndShrinks() throws {
    var seen: [String] = []
    for link in [
      "\(DeepLink.prefix)a", " \(DeepLink.prefix.uppercased())a/x%2Fy/?amount=5 ", "\(DeepLink.prefix)a/new",
      "\(DeepLink.prefix)a",
    ] {
      try app.open(link)
      seen.append("\(app.link) \(app.screen.text)")
    }
    #expect(
      seen == [
        #"\#(DeepLink.prefix)a ["a"]"#, #"\#(DeepLink.prefix)a/x%2Fy ["a/:id", "x/y"]"#,
        #"\#(DeepLink.prefix)a/new ["a/new"]"#,
        #"\#(DeepLink.prefix)a ["a"]"#,
      ])
    for _ in 1...2 { app.back() }
    #expect(app.screen.title == strings.home)
  }

  @Test(arguments: [
    ("https://v1/a", LinkError.malformed("https://v1/a")),
    ("\(Brand.linkScheme)://a", .malformed("\(Brand.linkScheme)://a")),
    ("\(DeepLink.prefix)a/%zz", .malformed("\(DeepLink.prefix)a/%zz")),
    ("\(DeepLink.prefix)a/%2E%2E", .malformed("\(DeepLink.prefix)a/%2E%2E")),
    ("\(DeepLink.prefix)\u{FEFF}", .malformed("\(DeepLink.prefix)\u{FEFF}")),
    ("\(Brand.linkScheme)://v2/a", .unsupportedVersion("v2")),
    ("\(DeepLink.prefix)b", .noSuchScreen("\(DeepLink.prefix)b")),
  ])
  func aBadLinkGoesNowhere(link: String, expected: LinkError) {
    #expect(throws: expected) { try app.open(link) }
    #expect(app.link == DeepLink.prefix)
  }

  @Test func aKillSwitchAndAForcedUpgradeNeedNoRestart() async throws {
    try app.open("\(DeepLink.prefix)a")
    try phone.bank.setFlag("a", percent: 0)
    await app.probeNetwork()
    #expect(app.screen.text.contains(strings.switchedOff))
    #expect(!app.canGo(to: Destination(["a"])))
    try phone.bank.requireVersion("99.0")
    await app.probeNetwork()
    #expect(app.screen.text.contains(strings.upgrade))
  }

  @Test func itWarnsBeforeTheIdleLockAndReturnsToTheSameScreenMasked() async throws {
    try app.open("\(DeepLink.prefix)a/7")
    app.isRevealed = true
    phone.time.advance(by: 241)
    phone.lifecycle?.tick()
    #expect(app.screen.actions.map(\.id) == ["stay-unlocked"])
    phone.time.advance(by: 60)
    #expect(!app.noteActivity() && app.link == "\(DeepLink.prefix)authentication")
    try await phone.unlock()
    #expect(app.link == "\(DeepLink.prefix)a/7" && !app.isRevealed)
  }

  @Test func aQuestionIsDroppedByKeepBackAndLeavingAndProceedsOnlyOnConfirm() async throws {
    var done = 0
    let question = Question("End it", consequence: "It ends.") { done += 1 }
    try app.open("\(DeepLink.prefix)a")

    app.ask(question)
    #expect(app.screen.isSheet)
    try await press("keep")
    #expect(app.screen.title == "a")

    app.ask(question)
    app.goBack()
    #expect(app.screen.title == "a")

    app.ask(question)
    try app.open("\(DeepLink.prefix)a/7")
    #expect(app.screen.title == "a/:id")
    #expect(done == 0)

    app.ask(question)
    try await press("confirm")
    #expect(app.screen.title == "a/:id")
    #expect(done == 1)
  }

  @Test func amountsStayShownOnlyIfTheCustomerHasChosenThat() throws {
    try app.open("\(DeepLink.prefix)a")
    #expect(!app.isRevealed)
    var appearance = Appearance()
    appearance.showsAmounts = true
    try phone.services.appearance.save(appearance)
    try app.open("\(DeepLink.prefix)a/7")
    #expect(app.isRevealed)
    app.isRevealed = false
    app.maskAgain()
    #expect(!app.isRevealed)
    app.back()
    #expect(app.isRevealed)
  }

  @Test func itAsksBeforeAConfirmationIsAbandoned() async throws {
    try app.open("\(DeepLink.prefix)a/new")
    for (answer, title) in [("stay", "a/new"), ("leave", strings.home)] {
      app.goBack()
      try await press(answer)
      #expect(app.screen.title == title)
    }
  }
}
