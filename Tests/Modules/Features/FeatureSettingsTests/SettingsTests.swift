import BankKernel
import BankTestKit
import CoreAuth
import CoreBackend
import SandboxBank
import TestKit
import Testing

@testable import FeatureSettings

@MainActor
struct SettingsTests {
  private let phone: Phone
  private let app: ScreenProbe

  init() async throws {
    phone = try await Phone.signedIn()
    let device = phone.device
    app = try await phone.probe(
      SettingsFeature(
        dependencies: .init(
          backend: phone.backend, session: phone.session, exporter: phone.exporter,
          appearance: phone.appearance
        ) { device }))
  }

  @Test(arguments: [
    ("press profile; fill phone call me", "+1 555 0100"), ("press profile; fill email nobody", "name@example.com"),
    ("press profile; fill email b@example.com", "needs a code"),
    ("press profile; fill name Someone Else", "needs a code"),
    ("press profile; fill address Elsewhere", "needs a code"),
    ("press password; fill current x; fill new short", "12 characters or more."),
    ("press passcode; fill current 12345678; fill new 12345678", "current one"),
    ("press passcode; fill current 12345678; fill new 87654321", "Attempts left"),
  ])
  func aChangeIsChecked(steps: String, answer: String) async throws {
    try await app.run(steps + "; press save", expecting: answer)
  }

  @Test func aWithdrawalCountsFromThePressThoughItsReplyIsLost() async throws {
    let dependencies = SettingsFeature.Dependencies(
      backend: phone.backend, session: phone.session, exporter: phone.exporter, appearance: phone.appearance
    ) { "" }
    let consents = SettingsFeature(dependencies: dependencies).consents
    try await app.run("press consents; press analytics")
    #expect(try consents.isGiven("analytics"))
    #expect(try !consents.isBeingWithdrawn("analytics"))
    phone.network.fault = { _ in .loseReply }
    try await app.run("press analytics")
    #expect(try !consents.isGiven("analytics"))
    #expect(try consents.isBeingWithdrawn("analytics"))
    #expect(try !consents.isBeingWithdrawn("diagnostics"))
  }

  @Test func aRevokedDeviceMustSignInAgain() async throws {
    let other = try await Phone.signedIn(beside: phone)
    try await app.run(
      "press devices; press refresh; press device-2; press confirm; fill code \(phone.code()); press verify",
      expecting: "signed out")
    #expect(try await other.transfer(cents: 100).perform(.send) == .failed(.signInNeeded))
    #expect(other.session.state == .signInNeeded(.sessionEnded))
  }

  @Test func aConsentIsNeverQueued() async throws {
    await phone.goOffline()
    try await app.run("press consents; press analytics", expecting: "Off | Needs a connection", not: "| On")
    #expect(try phone.pending.isEmpty)
  }

  private func saveEmail(_ address: String) async throws {
    try await app.run("press profile; fill email \(address); press save; fill code \(phone.code()); press verify")
    try await app.run("press done")
  }

  private var storedEmail: String {
    get throws { try phone.atBank(Feed<API.Profile>("profile", freshness: 0))[0].email }
  }

  @Test func aNewEmailIsAnnouncedToTheOldOneAndCountsOnceConfirmed() async throws {
    try await saveEmail("new@example.com")
    let mail = try phone.bank.mail().suffix(2)
    #expect(mail.map(\.to) == ["demo@example.com", "new@example.com"])
    #expect(mail.map(\.code.count) == [0, 6])
    try await app.run("press confirm-email; fill mail-code 000000; press verify", expecting: "The code is wrong")
    #expect(try storedEmail == "demo@example.com")
    try await app.run("fill mail-code \(phone.mailedCode); press verify", expecting: "is confirmed")
    #expect(try storedEmail == "new@example.com")
    #expect(try phone.bank.mail().last?.to == "demo@example.com")
  }

  @Test func aCodeForOneAddressConfirmsNoOtherAndTheOldAddressWithdrawsTheChange() async throws {
    try await saveEmail("first@example.com")
    let firstCode = try phone.mailedCode
    try await saveEmail("second@example.com")
    try await app.run("press confirm-email; fill mail-code \(firstCode); press verify", expecting: "The code is wrong")
    try await app.run("back")
    try await saveEmail("demo@example.com")
    try await app.run("open settings/email", expecting: "No new address")
  }

  @Test func erasureLeavesNothingButABalancedLedgerAndTheOtherCustomer() async throws {
    try await saveEmail("new@example.com")
    try await app.run("press erasure; press confirm; fill code \(phone.code()); press verify")
    try phone.bank.runAhead(days: 28)
    #expect(try storedEmail == "demo@example.com")
    try phone.bank.runAhead(days: 90)
    #expect(throws: BackOfficeError.self) { try phone.bank.code(for: "demo") }
    #expect(try phone.bank.mail().isEmpty)
    #expect(try phone.bank.postings().allSatisfy { $0.note == nil })
    #expect(try phone.bank.postings().last?.kind == "closing")
    #expect(try phone.bank.audit() == [])
    #expect(try phone.bank.items(of: "accounts", for: "neighbour").count == 2)
    await phone.sync()
    #expect(phone.session.state == .signInNeeded(.sessionEnded))
  }
}
