import BankScreens
import BankTestKit
import CoreHTTP
import DomainInvestment
import DomainMoney
import SandboxBank
import TestKit
import Testing

@testable import FeatureInvestments

private let strings: InvestmentsStrings = .english

@MainActor
struct InvestmentsTests {
  private let phone: Phone
  private let app: ScreenProbe

  init() async throws {
    phone = try await Phone.signedIn()
    app = try await phone.probe(InvestmentsFeature(on: phone))
  }

  @Test func aTradeWarnsOfItsPendingDuplicateThoughThePriceHasMoved() async throws {
    try await app.run("press wrld; press buy; fill units 1; press review")
    phone.network.fault = { _ in .loseReply }
    try await app.run("press confirm", expecting: common.unknownAdvice)
    phone.network.fault = { _ in nil }
    try phone.bank.runAhead(days: 2)
    try await app.run("press done; press buy; fill units 1")
    try await app.run("press review", expecting: common.duplicateWarning)
    try await app.run("press edit; fill units 2")
    try await app.run("press review", not: common.duplicateWarning)
  }

  private func position(price: Int64, millionths: Int64, cost: Int64) -> Position {
    let prices = [Money(minorUnits: price, .usd)]
    let units = Units(millionths: millionths)
    return Position(
      instrument: Instrument(id: "A", name: "A", prices: prices),
      holding: Holding(units: units, cost: Money(minorUnits: cost, .usd)))
  }

  @Test func gainIsValueLessCostOverAllHoldings() {
    let risen = position(price: 1001, millionths: 500_000, cost: 400)
    let unchanged = position(price: 200, millionths: 3_000_000, cost: 600)
    let totals = [risen, unchanged].totalPerformances
    #expect(totals.map(\.value.decimalString) == ["11.01"])
    #expect(totals.map(\.gain.decimalString) == ["1.01"])
    #expect(totals.map { $0.change?.percent(.standard) } == ["10.1%"])
  }

  @Test func aHoldingThatCannotBeValuedIsListedAndTheTotalSaysSo() async throws {
    let other = try Phone()
    other.launch { request, forward in
      var response = try await forward(request)
      if request.target.contains("/feeds/holdings") {
        response.body = response.body.text.replacing("WRLD", with: "GONE").data
      }
      return response
    }
    try await other.signIn()
    let feature = InvestmentsFeature(on: other)
    let app = try await other.probe(feature)
    #expect(app.shows(strings.unvalued(1)))
    try await app.run("press gone; press reveal", expecting: "\(strings.units) | 25.5")
    let tile = feature.tiles[0]()
    tile.model.appear(in: app)
    #expect(tile.render(app).text.contains(strings.unvalued(1)))
    tile.model.close()
  }

  @Test(arguments: [
    ("25.500001", TradeProblem.moreThanHeld(Units(millionths: 25_500_000)).english),
    ("0.0000001", AmountError.tooManyDecimals(allowed: 6).english),
  ])
  func aSaleIsChecked(units: String, problem: String) async throws {
    try await app.run("press wrld; press sell; fill units \(units)")
    try await app.run("press review", expecting: problem)
  }

  @Test func aSaleShowsTheUnitsHeldAndAPurchaseTheCash() async throws {
    let cash = common.availableIn(anyText, anyText)
    try await app.run("press wrld; press sell", expecting: "\(strings.unitsHeld) | ••••")
    try await app.run("press reveal", expecting: "\(strings.unitsHeld) | 25.5", not: cash)
    try await app.run("back; press buy", expecting: cash, not: strings.unitsHeld)
  }

  @Test func theBankRefusesASaleThatIsTooSmall() async throws {
    try await app.run("press wrld; press sell; fill units 0.001; press review")
    #expect(try app.shows(phone.refusal("order_size")))
  }

  @Test func aSaleTakesItsShareOfTheCost() async throws {
    try await app.run("press bond; press sell; fill units 4")
    try await app.run(
      "press review; press confirm; press done; press reveal",
      expecting: "\(strings.units) | 36", "\(strings.cost) | $1,755.00")
  }

  @Test func anExpiredQuoteBuysNothing() async throws {
    try await app.run("press clen; press buy; fill units 1.5")
    try await app.run("press review", expecting: common.validUntil(anyText))
    phone.time.advance(by: 61)
    try await app.run("press confirm")
    #expect(try app.shows(phone.refusal("quote_expired")))
    try await app.run("press edit")
    try await app.run("press review; press confirm", expecting: strings.placed)
    #expect(try phone.posted.count == 1)
  }
}

extension InvestmentsFeature {
  @MainActor
  fileprivate init(on phone: Phone) {
    let accounts = phone.provideAccounts()
    self.init(dependencies: .init(backend: phone.backend, accounts: accounts))
  }
}
