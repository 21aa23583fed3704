import BankKernel

/// Asks the bank to look at an open case sooner.
@MainActor
struct EscalateCaseUseCase {
  let repository: any SupportRepository

  func execute(_ supportCase: SupportCase) -> Submission<Nothing> {
    repository.escalate(supportCase)
  }
}
