import BankKernel

/// Removes a payee. The bank refuses while a payment to them is scheduled or a bill of theirs is open.
@MainActor
struct RemovePayeeUseCase {
  let repository: any PaymentRepository

  func execute(_ payee: Payee) -> Submission<Nothing> {
    repository.remove(payee)
  }
}
