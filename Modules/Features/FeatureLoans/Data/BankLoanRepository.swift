import CoreBackend
import DomainAccount
import DomainMoney
import DomainPayment
import SharedKernel

enum LoanOperation: String {
  case repay = "loans.repay"
  case apply = "loans.apply"
}

struct BankLoanRepository: LoanRepository {
  private struct Repayment: Encodable {
    let from: String
    let amount: Money
  }

  private struct Request: Encodable {
    let account: String
    let amount: Money
    let months: Int
    let monthlyIncome: Money
  }

  static let feeds: [AnyFeed] = [loanFeed.any, offerFeed.any, decisionFeed.any]
  private static let loanFeed: Feed<Loan> = Feed("loans", freshness: .minutes(5))
  private static let offerFeed: Feed<LoanOffer> = Feed("loan-offers", freshness: .hours(24))
  private static let decisionFeed: Feed<LoanDecision> = Feed("loan-applications", freshness: .minutes(15))

  let backend: Backend

  var loans: LiveQuery<[Loan]> { backend.list(Self.loanFeed) }
  var offer: LiveQuery<LoanOffer> { backend.single(Self.offerFeed) }
  var decisions: LiveQuery<[LoanDecision]> { backend.list(Self.decisionFeed) }

  func send(_ overpayment: Overpayment) -> Submission<PaymentReceipt> {
    backend.submission(
      Write(
        LoanOperation.repay, "POST", ["loans", overpayment.loan.id, "repayments"],
        body: Repayment(from: overpayment.from.id, amount: overpayment.amount),
        label: OperationLabel(overpayment.loan.name, amount: overpayment.amount)))
  }

  func send(_ application: LoanApplication) -> Submission<LoanDecision> {
    let request = Request(
      account: application.account.id, amount: application.amount, months: application.months,
      monthlyIncome: application.monthlyIncome)
    return backend.submission(
      Write(
        LoanOperation.apply, "POST", ["loan-applications"], body: request,
        label: OperationLabel(nil, amount: application.amount)))
  }
}
