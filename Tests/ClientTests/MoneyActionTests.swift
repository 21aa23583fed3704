import AppShell
import BankComposition
import BankTestKit
import CoreAssembly
import CoreBackend
import CoreHTTP
import DesignSystem
import DomainAccount
import DomainMoney
import FeatureInterface
import Operations
import Primitives
import Queries
import SandboxBank
import ScriptUI
import ServiceErrors
import TestKit
import Testing

/// Every action that moves money, in the assembled app.
@MainActor
struct MoneyActionTests {
  private struct Driver: ScriptDrivable {
    let app: AppCoordinator

    var text: [String] { app.screen.text }

    func take(_ verb: String, _ name: String, _ text: String) async throws {
      guard let step = try Step(line: "\(verb) \(verb == "open" ? DeepLink.prefix : "")\(name) \(text)") else { return }
      try await ScriptDriver(app: app, format: .text).take(step)
    }
  }

  /// The steps to its review, and those by which another device makes the bank refuse it.
  nonisolated static let actions: [(steps: String, spoiler: String?, refusal: String)] = [
    ("open transfers/new; fill amount 400", nil, "enough funds"),
    ("open payments/new; fill amount 400", nil, "enough funds"),
    ("open payments; press bill-1", "open payments; press bill-1", "paid already"),
    ("open payments/new; fill payee Sprach; fill amount 400", nil, "enough funds"),
    ("open investments; press wrld; press buy; fill units 2", nil, "enough funds"),
    (
      "open investments; press bond; press sell; fill units 1",
      "open investments; press bond; press sell; fill units 40", "that many units"
    ),
    (
      "open loans; press loan-1; press repay; fill amount 400",
      "open loans; press loan-1; press repay; fill amount 7500", "more than is owed"
    ),
    (
      "open loans/apply; fill amount 500; fill months 12; fill income 1200",
      "open loans/apply; fill amount 800; fill months 12; fill income 9000", "Referred"
    ),
    ("open rewards/redeem", "open rewards/redeem", "that many points"),
  ]

  private let phone: Phone
  private let app: Driver

  init() async throws {
    phone = try await Phone.signedIn()
    app = try await Self.open(on: phone)
  }

  private static func open(on phone: Phone) async throws -> Driver {
    let registry = try BankApplication.makeRegistry(services: phone.services)
    let app = AppCoordinator(registry: registry, services: phone.services)
    phone.feeds = app.features.flatMap(\.feeds)
    await phone.sync()
    return Driver(app: app)
  }

  private func confirm(in app: Driver) async throws {
    try await app.run("press confirm")
    if app.shows("needs a code") { try await app.run("fill code \(phone.code()); press verify") }
  }

  @Test(arguments: actions.map(\.steps))
  func aLostReplyIsUnknownAndPostsOnce(steps: String) async throws {
    try await app.run(steps + "; press review")
    phone.network.fault = { [bank = phone.bank] request in
      // Replies are lost from the moment that a request would post.
      let posts =
        request.method == "POST"
        && (request.headers["step-up-token"] != nil || !request.body.text.contains("\"quote\":\"quote")
          || request.target.hasSuffix("orders"))
      return posts || (try? bank.postings().isEmpty) == false ? .loseReply : nil
    }
    try await confirm(in: app)
    try await app.run("press check", expecting: "Outcome unknown")
    phone.network.fault = { _ in nil }
    try await app.run("press check", not: "Outcome unknown", "not done")
    #expect(try phone.posted.count == 1 && phone.pending.isEmpty && phone.bank.audit().isEmpty)
    #expect(try phone.backend.list(CachedAccounts.feed).read()?.value == phone.atBank(CachedAccounts.feed))
  }

  @Test(arguments: actions)
  func aRefusalIsExplainedAndPostsNothing(steps: String, spoiler: String?, refusal: String) async throws {
    let other = try await Self.open(on: Phone.signedIn(beside: phone))
    try await app.run(steps + "; press review")
    try await other.run(
      (spoiler ?? "open transfers/new; fill amount \(phone.atBank(CachedAccounts.feed)[0].available.decimalString)")
        + "; press review")
    try await confirm(in: other)
    try await confirm(in: app)
    try await app.run("", expecting: refusal)
    #expect(try phone.posted.count == 1 && phone.pending.isEmpty && phone.bank.audit().isEmpty)
  }

  @Test func aLockClearsATypedAmount() async throws {
    try await app.run("open transfers/new; fill amount 77.77; press review")
    phone.time.advance(by: 301)
    try await app.run("fill passcode correct horse; press unlock", expecting: "New transfer", not: "77.77")
  }
}
