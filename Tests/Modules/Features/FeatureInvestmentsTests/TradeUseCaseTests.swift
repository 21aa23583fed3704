import BankKernel
import DomainAccount
import DomainInvestment
import DomainMoney
import DomainPayment
import Foundation
import TestKit
import Testing

@testable import FeatureInvestments

/// Quotes every instrument at 10.00 a unit.
@MainActor
private final class QuotingRepository: InvestmentRepository {
  let positions: LiveQuery<[Position]> = .constant([])
  let orders: LiveQuery<[TradeOrder]> = .constant([])
  var isOffline: Bool = false
  private(set) var placed: [Trade] = []

  func quote(_ side: TradeSide, _ units: Units, of instrument: Instrument) throws(ServiceError) -> TradeQuote {
    guard !isOffline else { throw .offline }
    return TradeQuote(
      id: "quote", units: units, price: Money(minorUnits: 1000, .usd),
      total: Money(minorUnits: units.millionths / 1000, .usd), expiresAt: .distantFuture)
  }

  func place(_ trade: Trade) -> Submission<PaymentReceipt> {
    placed.append(trade)
    return .succeeding(with: PaymentReceipt(reference: "R"))
  }
}

@MainActor
struct TradeUseCaseTests {
  private let repository: QuotingRepository = QuotingRepository()
  /// Five units are held, and the account has 20.00.
  private let source: TradeUseCase.Source

  private var buy: TradeUseCase { TradeUseCase(repository: repository, side: .buy) }
  private var sell: TradeUseCase { TradeUseCase(repository: repository, side: .sell) }

  init() throws {
    let position = Position(
      instrument: Instrument(id: "BOND", name: "Bonds", prices: [try .sample("10")]),
      holding: Holding(units: Units(millionths: 5_000_000), cost: try .sample("40")))
    let euros = try Account.sample("travel", holding: "500", #require(Currency("EUR")))
    let dollars = try Account.sample("main", holding: "20")
    source = TradeUseCase.Source(position: position, accounts: [dollars, euros])
  }

  @Test func aPurchaseNeedsTheFundsOfItsQuote() async throws {
    let tooMany = TradeDraft(account: "main", units: "2.001")
    let noFunds = FieldFailure(PaymentProblem.insufficientFunds, at: \TradeDraft.units)
    #expect(await buy.failure(tooMany, given: source) == noFunds)
    let affordable = TradeDraft(account: "main", units: "2")
    _ = try await buy.execute(affordable, given: source, .sample)
    #expect(repository.placed.map(\.side) == [.buy])
    #expect(repository.placed.map(\.quote.total.decimalString) == ["20.00"])
  }

  @Test func aSaleNeedsTheUnitsAndNoFunds() async throws {
    let tooMany = TradeDraft(account: "main", units: "5.000001")
    let problem = TradeProblem.moreThanHeld(Units(millionths: 5_000_000))
    let expected = FieldFailure(problem, at: \TradeDraft.units)
    #expect(await sell.failure(tooMany, given: source) == expected)
    let allHeld = TradeDraft(account: "main", units: "5")
    _ = try await sell.execute(allHeld, given: source, .sample)
    #expect(repository.placed.map(\.side) == [.sell])
  }

  @Test func theAccountIsInTheQuotesCurrency() async {
    let draft = TradeDraft(account: "travel", units: "1")
    let problem = AccountProblem.wrongCurrency(needed: .usd)
    let expected = FieldFailure(problem, at: \TradeDraft.account)
    #expect(await buy.failure(draft, given: source) == expected)
  }

  @Test func withNoQuoteThereIsNoOrder() async {
    repository.isOffline = true
    let draft = TradeDraft(account: "main", units: "1")
    let offline = FieldFailure<TradeDraft, ServiceError>(.offline, at: nil)
    #expect(await buy.failure(draft, given: source) == offline)
    #expect(repository.placed.isEmpty)
  }
}
