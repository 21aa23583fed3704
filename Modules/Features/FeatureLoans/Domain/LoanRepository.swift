import BankKernel
import DomainPayment

@MainActor
protocol LoanRepository: Sendable {
  var loans: LiveQuery<[Loan]> { get }
  var offer: LiveQuery<LoanOffer> { get }
  /// Oldest first.
  var decisions: LiveQuery<[LoanDecision]> { get }
  func send(_ overpayment: Overpayment) -> Submission<PaymentReceipt>
  func send(_ application: LoanApplication) -> Submission<LoanDecision>
  func accept(_ agreement: LoanAgreement) -> Submission<LoanDecision>
}
