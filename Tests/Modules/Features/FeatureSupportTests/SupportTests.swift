import BankKernel
import BankTestKit
import CoreBackend
import CoreHTTP
import CoreOffline
import DomainAccount
import TestKit
import TestSupport
import Testing

@testable import FeatureSupport

@MainActor
struct SupportTests {
  private let phone: Phone
  private let app: ScreenProbe

  init() async throws {
    phone = try await Phone.signedIn()
    app = try await phone.probe(
      SupportFeature(dependencies: .init(backend: phone.backend, transactions: phone.provideAccounts())))
  }

  @Test(.enabled(if: try Project.lists(languages: "de"), "German is not listed."))
  func helpIsSearchedOfflineInThePersonsLanguage() async throws {
    await phone.goOffline()
    app.locale = try #require(LocaleID("de"))
    try await app.run("fill search gebuhren", expecting: "Gebühren für Zahlungen", not: "Karte verloren", "Fees")
  }

  @Test func queuedMessagesKeepTheirOrderAndNoneShowsTwice() async throws {
    await phone.goOffline()
    try await app.run(
      "press chat; fill message First; press send; fill message My card is lost; press send", expecting: "Not sent yet")
    phone.network.fault = { $0.method == "POST" ? .loseReply : nil }
    await phone.outbox.drain(.now)
    await phone.sync()
    #expect(app.text.count { $0 == "First" } == 1)
    await phone.goOnline()
    #expect(
      try phone.atBank(Feed<API.Message>("messages", freshness: 0)).filter { $0.author == .customer }.map(\.text) == [
        "First", "My card is lost",
      ])
    try await app.run("", expecting: "Freeze the card at once", not: "Not sent yet")
  }

  @Test func aPaymentIsDisputedOnceAndIncomeNever() async throws {
    let account = try phone.atBank(CachedAccounts.feed)[0].id
    let history = try phone.atBank(CachedAccounts.history(account))
    try await app.run(
      "open support/disputes/\(account)/\(history[0].id); press review", expecting: "Only a booked payment")
    try await app.run(
      "open support/disputes/\(account)/\(history[1].id); press review; press confirm", expecting: "Your case is open.")
    try await app.run(
      "open support/disputes/\(account)/\(history[1].id); press review", expecting: "already has a case")
  }
}
