import BankKernel
import CoreBackend
import DomainAccount
import DomainInvestment
import DomainMoney
import DomainPayment

struct BankInvestmentRepository: InvestmentRepository {
  static let feeds: [AnyFeed] = [instrumentFeed.any, holdingFeed.any, orderFeed.any]
  private static let instrumentFeed: Feed<API.Instrument> = Feed("instruments", freshness: .minutes(5))
  private static let holdingFeed: Feed<API.Holding> = Feed("holdings", freshness: .minutes(5))
  private static let orderFeed: Feed<API.Order> = Feed("orders", freshness: .minutes(5))

  let backend: Backend

  var positions: LiveQuery<[Position]> {
    let holdings = backend.list(Self.holdingFeed)
    return backend.list(Self.instrumentFeed).combined(with: holdings) { instruments, holdings in
      // A fund that the bank no longer lists is still held, but has no price.
      let symbols = Set(instruments.map(\.id))
      let unlisted = holdings.filter { !symbols.contains($0.id) }
        .map { Instrument(id: $0.id, name: $0.id, prices: []) }
      return (instruments.map(Instrument.init) + unlisted).map { instrument in
        let holding = holdings.first { $0.id == instrument.id }
        return Position(instrument: instrument, holding: holding.map(Holding.init))
      }
    }
  }

  var orders: LiveQuery<[TradeOrder]> {
    backend.list(Self.orderFeed).map { $0.reversed().map(TradeOrder.init) }
  }

  func quote(
    _ side: TradeSide,
    _ units: Units,
    of instrument: Instrument
  ) async throws(ServiceError) -> TradeQuote {
    let query = ["symbol": instrument.id, "side": side.rawValue, "units": units.decimalString]
    let quote: API.TradeQuote = try await backend.fetch(["trade-quote"], query: query)
    return TradeQuote(quote)
  }

  func place(_ trade: Trade) -> Submission<PaymentReceipt> {
    let write = Write<API.Receipt>(
      InvestmentOperation.trade, "POST", ["orders"],
      body: API.PlaceOrderRequest(quote: trade.quote.id, account: trade.account.id),
      label: OperationLabel(trade.instrument.name, amount: trade.quote.total))
    let declared = write.changing("accounts", Self.holdingFeed.name, Self.orderFeed.name)
      .intending(trade.side.rawValue, trade.quote.units.decimalString, trade.instrument.id)
      .ending(as: .submitted)
    return backend.submission(declared).map { PaymentReceipt(reference: $0.reference) }
  }
}
