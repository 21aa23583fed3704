import BankKernel
import BankTestKit
import DomainInvestment
import DomainMoney
import SandboxBank
import TestKit
import Testing

@testable import FeatureInvestments

@MainActor
struct InvestmentsTests {
  private let phone: Phone
  private let app: ScreenProbe

  init() async throws {
    phone = try await Phone.signedIn()
    app = try await phone.probe(
      InvestmentsFeature(dependencies: .init(backend: phone.backend, accounts: phone.provideAccounts())))
  }

  @Test func aTradeWarnsOfItsPendingDuplicateThoughThePriceHasMoved() async throws {
    try await app.run("press wrld; press buy; fill units 1; press review")
    phone.network.fault = { _ in .loseReply }
    try await app.run("press confirm", expecting: "Outcome unknown")
    phone.network.fault = { _ in nil }
    try phone.bank.runAhead(days: 2)
    try await app.run("press done; press buy; fill units 1; press review", expecting: "still pending")
    try await app.run("press edit; fill units 2; press review", not: "still pending")
  }

  @Test func gainIsValueLessCostOverAllHoldings() {
    let position = { (cents: Int64, millionths: Int64, cost: Int64) in
      Position(
        instrument: Instrument(id: "A", name: "A", prices: [Money(minorUnits: cents, .usd)]),
        holding: Holding(units: Units(millionths: millionths), cost: Money(minorUnits: cost, .usd)))
    }
    let total = [position(1001, 500_000, 400), position(200, 3_000_000, 600)].totalPerformances
    #expect(
      total.map { [$0.value.decimalString, $0.gain.decimalString, $0.change?.percent(.standard)] } == [
        ["11.01", "1.01", "10.1%"]
      ])
  }

  @Test(arguments: [("25.500001", "You hold 25.5."), ("0.0000001", "6 decimals at most"), ("0.001", "worth from 1")])
  func aSaleIsChecked(units: String, problem: String) async throws {
    try await app.run("press wrld; press sell; fill units \(units); press review", expecting: problem)
  }

  @Test func aSaleTakesItsShareOfTheCost() async throws {
    try await app.run(
      "press bond; press sell; fill units 4; press review; press confirm; press done; press reveal",
      expecting: "Units | 36", "Cost | $1,755.00")
  }

  @Test func anExpiredQuoteBuysNothing() async throws {
    try await app.run("press clen; press buy; fill units 1.5; press review", expecting: "Valid until")
    phone.time.advance(by: 61)
    try await app.run("press confirm", expecting: "The quote has expired.")
    try await app.run("press edit; press review; press confirm", expecting: "Order executed.")
    #expect(try phone.posted.count == 1)
  }
}
