import DomainAccount
import DomainMoney
import DomainPayment
import SharedKernel

struct Transfer {
  let from: Account
  let to: Account
  let amount: Money
  let note: String?
  /// Nil for now.
  let schedule: Schedule?
}

@MainActor
protocol TransferRepository: Sendable {
  var scheduled: LiveQuery<[ScheduledPayment]> { get }
  func send(_ transfer: Transfer) -> Submission<PaymentReceipt>
  func cancel(_ scheduled: ScheduledPayment) -> Submission<Nothing>
}
