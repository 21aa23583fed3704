import BankKernel
import BankTestKit
import DomainAccount
import DomainMoney
import SandboxBank
import TestKit
import Testing

@testable import FeaturePayments

@MainActor
struct PaymentsTests {
  private let phone: Phone
  private let app: ScreenProbe

  init() async throws {
    phone = try await Phone.signedIn()
    app = try await phone.probe(
      PaymentsFeature(dependencies: .init(backend: phone.backend, accounts: phone.provideAccounts())))
  }

  @Test(arguments: [
    ("DE89 3704 0044 0532 0130 01", "typing mistake"), ("DE89", "has 22 characters"),
    ("de89370400440532013000", "Sprachschule Nord already has"),
  ])
  func aBadOrKnownIBANIsRefused(iban: String, problem: String) async throws {
    try await app.run("press add-payee; fill name X; fill iban \(iban); press review", expecting: problem)
  }

  @Test func aPaymentAbroadWarnsOfItsPendingDuplicateThoughEachHasItsOwnQuote() async throws {
    let steps = "open payments/new; fill payee Sprach; fill amount 40; press review"
    try await app.run(steps)
    phone.network.fault = { _ in .loseReply }
    try await app.run("press confirm", expecting: "Outcome unknown")
    phone.network.fault = { _ in nil }
    try await app.run(steps, expecting: "still pending")
    try await app.run("press edit; fill amount 41; press review", not: "still pending")
  }

  @Test func aNewNameNeedsNoCodeAndANewIBANDoes() async throws {
    try await app.run(
      "press payee-3; press edit; fill name Schule; press review; press confirm", expecting: "Payee saved.")
    try await app.run(
      "press done; press edit; fill iban AT611904300234573201; press review; press confirm", expecting: "needs a code")
  }

  @Test func aPayeeWithAScheduledPaymentStays() async throws {
    try await app.run("press payee-1; press remove; press confirm", expecting: "Cancel or pay them first.")
  }

  @Test func aQuoteShowsItsRateAndFeeAndExpires() async throws {
    try await app.run(
      "press payee-3; press pay; fill amount 100; fill date 2027-02-01; press review", expecting: "made at once")
    try await app.run("fill date; press review", expecting: "€92.15", "0.9215", "Fee | $1.90", "Total | $101.90")
    phone.time.advance(by: 121)
    try await app.run("press confirm", expecting: "The quote has expired.")
    #expect(try phone.posted.isEmpty)
  }

  @Test func aBillIsPaidOnceFromAnAccountInItsCurrency() async throws {
    try await app.run("press bill-1; fill from Travel; press review", expecting: "Choose an account in USD.")
    try await app.run("fill from 1; press review; press confirm; press done", not: "Electricity")
    #expect(try phone.posted == ["84.37"])
  }

  @Test(arguments: [("500", "2027-02-01", true), ("500.01", "2027-02-01", false), ("5", "", false)])
  func onlyASmallLaterPaymentIsQueuedOffline(amount: String, date: String, isQueued: Bool) async throws {
    await phone.goOffline()
    try await app.run("press new; fill amount \(amount); fill date \(date); press review; press confirm")
    #expect(try phone.pending.map(\.state) == (isQueued ? [.queued] : []))
  }

  @Test func aPaymentAbroadCanBeGivenInWhatThePayeeGets() async throws {
    try await app.run("press payee-3; press pay", expecting: "Amount in USD")
    try await app.run("fill currency EUR; fill amount 100", expecting: "Amount in EUR")
    try await app.run(
      "press review; press confirm; fill code \(phone.code()); press verify",
      expecting: "Payment sent.", "Amount received | €100.00", "Fee | $1.93", not: "Valid until")
    #expect(try phone.posted == ["108.52"])
    let account = try phone.atBank(CachedAccounts.feed)[0]
    let exchange = try #require(phone.atBank(CachedAccounts.history(account.id)).last?.exchange)
    #expect([exchange.sent, exchange.received, exchange.fee].map(\.decimalString) == ["108.52", "100.00", "1.93"])
  }

  @Test func onePressDoesNotEndTheRentAndAChangeToItTakesACode() async throws {
    try await app.run("press unschedule-1; open payments; press refresh; press reveal", expecting: "$1,250.00")
    try await app.run("press scheduled-1; fill amount 1300; press review; press confirm", expecting: "needs a code")
    try await app.run("fill code \(phone.code()); press verify", expecting: "The order is changed.")
    try phone.bank.runAhead(days: 21)
    let rent = try phone.bank.postings().filter { $0.note == "Rent" }
    #expect(rent.map(\.amount) == ["1300.00"])
  }

  @Test func withNoPayeeTheFormLeadsToAddingOneAndThenStartsWithThem() async throws {
    let phone = try Phone(hasProducts: false)
    try await phone.signIn()
    let app = try await phone.probe(
      PaymentsFeature(dependencies: .init(backend: phone.backend, accounts: phone.provideAccounts())))
    try await app.run(
      "open payments/new; press add-payee; fill name Hut; fill iban AT611904300234573201; press review; press confirm")
    try await app.run("fill code \(phone.code()); press verify; press done; fill amount 5; press review; press confirm")
    #expect(try phone.posted == ["5.00"])
  }
}
