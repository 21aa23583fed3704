import DomainMoney
import DomainPayment
import Foundation
import SharedKernel

@MainActor
protocol LoanRepository: Sendable {
  var loans: LiveQuery<[Loan]> { get }
  var offer: LiveQuery<LoanOffer> { get }
  var decisions: LiveQuery<[LoanDecision]> { get }
  func send(_ overpayment: Overpayment) -> Submission<PaymentReceipt>
  func send(_ application: LoanApplication) -> Submission<LoanDecision>
}

enum LoanProblem: Error {
  case moreThanOwed(Money)
  case amountOutside(ClosedRange<Decimal>)
  case termOutside(ClosedRange<Int>)
}
