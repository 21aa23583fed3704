import DomainPayment
import Operations
import Primitives
import Queries

@MainActor
protocol TransferRepository: Sendable {
  var scheduled: LiveQuery<[ScheduledPayment]> { get }
  func send(_ transfer: Transfer) -> Submission<PaymentReceipt>
  func cancel(_ scheduled: ScheduledPayment) -> Submission<Nothing>
}
