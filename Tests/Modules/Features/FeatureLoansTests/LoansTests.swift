import BankScreens
import BankTestKit
import CoreBackend
import DomainAccount
import DomainLoan
import DomainMoney
import DomainPayment
import SandboxBank
import TestKit
import Testing

@testable import FeatureLoans

private struct StandingOrder: Decodable {
  let id: String
}

@MainActor
struct LoansTests {
  private let phone: Phone
  private let app: ScreenProbe

  init() async throws {
    phone = try await Phone.signedIn()
    app = try await phone.probe(
      LoansFeature(dependencies: .init(backend: phone.backend, accounts: phone.provideAccounts())))
  }

  @Test func theBankCollectsExactlyTheScheduleThatTheAppShows() async throws {
    let loans = try phone.atBank(Feed<API.Loan>("loans", freshness: 0)).map(Loan.init)
    let plan = try #require(loans.first?.plan)
    try await app.run("press loan-1; press schedule", expecting: "Interest $", not: "••••", "left")
    try await app.run("press reveal", expecting: "left $0.00")
    // The rent would empty the account long before the last instalment.
    for kind in ["scheduled-payments", "scheduled-transfers"] {
      let id = try phone.atBank(Feed<StandingOrder>(kind, freshness: 0))[0].id
      #expect(
        await phone.backend.submission(Write(LoanOperation.repay, "DELETE", [kind, id])).perform(.send)
          == .done(Nothing())
      )
    }
    try phone.bank.runAhead(days: 1200)
    #expect(try phone.posted == plan.lines.map(\.payment.decimalString))
  }

  @Test func anOverpaymentIsPreviewedOffline() async throws {
    await phone.goOffline()
    try await app.run("press loan-1; press repay; fill amount 7500.01; press review", expecting: "You owe $7,500.00.")
    try await app.run("fill amount 1000; press review", expecting: "Still owed | $6,500.00", "Payments saved | 4")
    try await app.run("press edit; fill amount 7500; press review", expecting: "Last payment | Paid off")
  }

  @Test(arguments: [
    ("499", "12", "3000", "Enter from 500"), ("500", "85", "3000", "6 to 84 months"), ("500", "12", "900", "Referred"),
    ("500", "12", "600", "Declined"), ("500", "12", "3000", "Approved"),
  ])
  func anApplicationIsCheckedAndDecided(amount: String, months: String, income: String, answer: String) async throws {
    try await app.run("press apply; fill amount \(amount); fill months \(months); fill income \(income); press review")
    try await app.run(app.screen.isSheet ? "press confirm" : "", expecting: answer)
    #expect(try phone.posted == [])
  }

  private func apply(for amount: String = "500", income: String) async throws {
    try await app.run(
      "open loans/apply; fill amount \(amount); fill months 12; fill income \(income); press review; press confirm")
  }

  @Test func aLoanIsPaidOutOnceItsAgreementIsAccepted() async throws {
    try await apply(for: "2500", income: "5000")
    try await app.run("", expecting: "Loan agreement", "Monthly payment | $217.75", "Interest to pay | $112.97")
    try await app.run("press accept", expecting: "needs a code")
    #expect(try phone.posted == [])
    try await app.run("fill code \(phone.code()); press verify", expecting: "The money is in your account.")
    #expect(try phone.posted == ["2500.00"])
  }

  @Test(arguments: [("900", "Ready to accept"), ("780", "Declined")])
  func aReferredApplicationIsDecided(income: String, answer: String) async throws {
    try await apply(income: income)
    try await app.run("open loans", expecting: "In review")
    try phone.bank.runAhead(days: 3)
    try await app.run("press refresh", expecting: answer)
    guard answer != "Declined" else { return }
    try await app.run("press agreement-1; press accept", expecting: "The money is in your account.")
    #expect(try phone.posted == ["500.00"])
  }

  @Test func anAgreementLapsesWithTimeOrWithTheNextOne() async throws {
    try await apply(income: "3000")
    let first = try #require(app.screen.defaultAction)
    try await apply(for: "600", income: "3000")
    await first.perform()
    try await app.run("back", expecting: "has lapsed")
    try phone.bank.runAhead(days: 16)
    try await app.run("open loans; press refresh", expecting: "Lapsed", not: "Ready to accept")
    #expect(try phone.posted == [])
  }

  @Test func theFirstReleasesRequestIsStillPaidOutAtOnce() async throws {
    let account = try phone.atBank(CachedAccounts.feed)[0]
    let request = API.ApplyForLoanRequest(
      account: account.id, amount: try .sample("500"), months: 12, monthlyIncome: try .sample("3000"))
    let write = Write<API.LoanDecision>(LoanOperation.apply, "POST", ["loan-applications"], body: request)
    #expect(await phone.backend.submission(write).perform(.send).map(\.outcome) == .done(.approved))
    #expect(try phone.posted == ["500.00"])
  }
}
