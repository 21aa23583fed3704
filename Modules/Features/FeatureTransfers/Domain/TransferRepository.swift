import BankKernel
import DomainAccount
import DomainMoney
import DomainPayment

@MainActor
protocol TransferRepository: Sendable {
  var scheduled: LiveQuery<[ScheduledPayment]> { get }
  /// The amount is in the currency of either account.
  func quote(
    for amount: Money,
    from: Account,
    to: Account
  ) async throws(ServiceError) -> ExchangeQuote
  func send(_ transfer: Transfer) -> Submission<PaymentReceipt>
  func save(_ change: ScheduledPaymentChange) -> Submission<Nothing>
  func cancel(_ scheduled: ScheduledPayment) -> Submission<Nothing>
}
