import BankKernel

/// Accepts a loan's agreement, upon which the bank pays it out.
@MainActor
struct AcceptAgreementUseCase {
  let repository: any LoanRepository

  func execute(_ agreement: LoanAgreement) -> Submission<LoanDecision> {
    repository.accept(agreement)
  }
}
