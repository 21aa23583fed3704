import DomainAccount
import DomainInvestment
import DomainMoney
import DomainPayment
import Foundation
import SharedKernel

enum Side: String, OpenEnum {
  case buy, sell, unknown
}

struct TradeQuote: Decodable {
  let id: String
  let units: Units
  let price: Money
  let total: Money
  let expiresAt: Date
}

struct Trade {
  let side: Side
  let instrument: Instrument
  let account: Account
  let quote: TradeQuote
}

struct TradeOrder: Decodable, Identifiable {
  enum Status: String, OpenEnum {
    case executed, settled, unknown
  }

  let id: String
  let symbol: String
  let side: Side
  let units: Units
  let total: Money
  let day: Day
  let status: Status
}

@MainActor
protocol InvestmentRepository: Sendable {
  /// One for every instrument, held or not.
  var positions: LiveQuery<[Position]> { get }
  /// Newest first.
  var orders: LiveQuery<[TradeOrder]> { get }
  func quote(_ side: Side, _ units: Units, of instrument: Instrument) async throws(ServiceError) -> TradeQuote
  func place(_ trade: Trade) -> Submission<PaymentReceipt>
}
