import BankScreens
import BankTestKit
import CoreBackend
import DomainAccount
import SandboxBank
import TestKit
import Testing

@testable import FeatureSettings

private let strings: SettingsStrings = .english
private let iban: String = "DE89370400440532013000"

@MainActor
struct ErasureTests {
  private struct AccountDetails: Decodable {
    let iban: String
  }

  private let phone: Phone
  private let app: ScreenProbe

  init() async throws {
    phone = try await Phone.signedIn()
    app = try await phone.probe(SettingsFeature(on: phone))
  }

  private var payouts: [Posting] {
    get throws { try phone.bank.postings().filter { $0.kind == "closing" } }
  }

  private var profile: API.Profile {
    get throws { try phone.atBank(Feed<API.Profile>("profile", freshness: 0))[0] }
  }

  private func requestErasure(through button: String = "erasure") async throws {
    try await app.run("press \(button); fill iban \(iban); press review; press confirm")
    try await app.run("fill code \(phone.code()); press verify", expecting: strings.erasureAsked)
    try await app.run("press done")
  }

  /// A released app sends no payout, and a released sandbox stored none.
  private func requestErasureWithNoPayout() async throws {
    let submission = phone.backend.submission(Write<Nothing>(SettingsOperation.erasure, "POST", ["erasure"]))
    _ = await submission.perform(.send)
    #expect(await submission.perform(.verify(code: Secret(try phone.code()))) == .done(Nothing()))
  }

  @Test func itSaysWhatHappensBeforeAndAtTheReview() async throws {
    try await app.run("press erasure", expecting: strings.erasureAdvice, strings.erasureMoneyAdvice)
    try await app.run(
      "fill iban \(iban); press review",
      expecting: strings.erasureMoneyAdvice, "DE89 3704 0044 0532 0130 00")
    #expect(try profile.erasureDue == nil)
  }

  @Test func itIsAnnouncedAndPaysOutToTheNamedAccount() async throws {
    try await requestErasure()
    #expect(app.shows(strings.payoutEnding("3000")))
    let mail = try #require(try phone.bank.mail().last)
    #expect(mail.to == "demo@example.com")
    #expect(mail.subject.contains("3000"))
    #expect(mail.subject.contains(String(describing: try #require(try profile.erasureDue))))

    try phone.bank.runAhead(days: 31)
    #expect(Set(try payouts.map(\.to)) == ["bank:payout:" + iban])
    #expect(try phone.bank.audit() == [])
  }

  @Test func itCanBeCancelledUntilItIsDue() async throws {
    try await requestErasure()
    try phone.bank.runAhead(days: 28)
    let mailCount = try phone.bank.mail().count
    try await app.run("press cancel-erasure; press confirm", expecting: strings.erasureCancelled)
    try await app.run("press done", not: strings.erasureDue(anyText))
    #expect(try phone.bank.mail().count == mailCount + 1)

    try phone.bank.runAhead(days: 90)
    #expect(try payouts.isEmpty)
    #expect(try profile.erasureDue == nil)
    #expect(try profile.erasurePayoutEnding == nil)
  }

  @Test func withNoPayoutNothingIsSoldOrPaidUntilOneIsNamed() async throws {
    try await requestErasureWithNoPayout()
    let firstDue = try #require(try profile.erasureDue)
    let mailCount = try phone.bank.mail().count
    try phone.bank.runAhead(days: 31)
    #expect(try !phone.bank.postings().contains { ["closing", "investment"].contains($0.kind) })
    #expect(try profile.erasureDue == firstDue.adding(days: 30))
    #expect(try phone.bank.mail().count == mailCount + 1)

    try await app.run("press refresh", expecting: strings.payoutMissing)
    try await requestErasure(through: "name-payout")
    try phone.bank.runAhead(days: 31)
    #expect(Set(try payouts.map(\.to)) == ["bank:payout:" + iban])
  }

  @Test func aSecondRequestCannotChangeThePayout() async throws {
    try await requestErasure()
    try await app.run("open settings/erasure; fill iban GB82WEST12345698765432; press review; press confirm")
    #expect(try app.shows(phone.refusal("erasure_requested")))
    #expect(try profile.erasurePayoutEnding == "3000")
  }

  @Test func theMoneyCannotGoToAnAccountThatIsClosing() async throws {
    let account = try phone.atBank(CachedAccounts.feed)[0]
    let details: AccountDetails = try await phone.backend.fetch(["accounts", account.id, "details"])
    try await app.run("press erasure; fill iban \(details.iban); press review; press confirm")
    #expect(try app.shows(phone.refusal("payout_to_closing_account")))
  }
}
