import BankKernel
import DomainPayment

/// Stops a later or recurring payment.
@MainActor
struct CancelScheduledPaymentUseCase {
  let repository: any PaymentRepository

  func execute(_ scheduled: ScheduledPayment) -> Submission<Nothing> {
    repository.cancel(scheduled)
  }
}
