import CoreBackend
import DomainAccount
import DomainInvestment
import DomainMoney
import DomainPayment
import SharedKernel

enum InvestmentOperation: String {
  case trade = "investments.trade"
}

struct BankInvestmentRepository: InvestmentRepository {
  static let feeds: [AnyFeed] = [instrumentFeed.any, holdingFeed.any, orderFeed.any]
  private static let instrumentFeed: Feed<Instrument> = Feed("instruments", freshness: .minutes(5))
  private static let holdingFeed: Feed<Holding> = Feed("holdings", freshness: .minutes(5))
  private static let orderFeed: Feed<TradeOrder> = Feed("orders", freshness: .minutes(5))

  let backend: Backend

  var positions: LiveQuery<[Position]> {
    backend.list(Self.instrumentFeed).combined(with: backend.list(Self.holdingFeed)) { instruments, holdings in
      instruments.map { instrument in
        Position(instrument: instrument, holding: holdings.first { $0.id == instrument.id })
      }
    }
  }

  var orders: LiveQuery<[TradeOrder]> { backend.list(Self.orderFeed).map { $0.reversed() } }

  func quote(_ side: Side, _ units: Units, of instrument: Instrument) async throws(ServiceError) -> TradeQuote {
    try await backend.fetch(
      ["trade-quote"], query: ["symbol": instrument.id, "side": side.rawValue, "units": units.decimalString])
  }

  func place(_ trade: Trade) -> Submission<PaymentReceipt> {
    backend.submission(
      Write(
        InvestmentOperation.trade, "POST", ["orders"], body: ["quote": trade.quote.id, "account": trade.account.id],
        label: OperationLabel(trade.instrument.name, amount: trade.quote.total)))
  }
}
