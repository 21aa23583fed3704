import BankKernel
import DomainInvestment
import DomainPayment

@MainActor
protocol InvestmentRepository: Sendable {
  /// One for every instrument, held or not.
  var positions: LiveQuery<[Position]> { get }
  /// Newest first.
  var orders: LiveQuery<[TradeOrder]> { get }
  func quote(
    _ side: TradeSide,
    _ units: Units,
    of instrument: Instrument
  ) async throws(ServiceError) -> TradeQuote
  func place(_ trade: Trade) -> Submission<PaymentReceipt>
}
