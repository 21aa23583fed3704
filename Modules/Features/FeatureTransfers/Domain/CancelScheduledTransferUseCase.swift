import BankKernel
import DomainPayment

/// Stops a later or recurring transfer.
@MainActor
struct CancelScheduledTransferUseCase {
  let repository: any TransferRepository

  func execute(_ scheduled: ScheduledPayment) -> Submission<Nothing> {
    repository.cancel(scheduled)
  }
}
