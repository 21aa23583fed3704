import BankTestKit
import CoreAuth
import CoreBackend
import Operations
import ServiceErrors
import SessionModel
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
    phone.network.fault = { _ in .loseReply }
    try await app.run("press analytics")
    #expect(try !consents.isGiven("analytics"))
  }

  @Test func aRevokedDeviceMustSignInAgain() async throws {
    let other = try await Phone.signedIn(beside: phone)
    try await app.run(
      "press devices; press refresh; press device-2; press confirm; fill code \(phone.code()); press verify",
      expecting: "signed out")
    #expect(try await other.transfer(cents: 100).take(.send) == .failed(.signInNeeded))
    #expect(other.session.state == .signInNeeded(.sessionEnded))
  }

  @Test func aConsentIsNeverQueued() async throws {
    await phone.goOffline()
    try await app.run("press consents; press analytics", expecting: "Off | Needs a connection", not: "| On")
    #expect(try phone.pending.isEmpty)
  }
}
