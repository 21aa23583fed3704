import BankKernel
import CoreBackend
import DomainAccount
import DomainMoney
import DomainPayment

struct BankLoanRepository: LoanRepository {
  static let feeds: [AnyFeed] = [loanFeed.any, offerFeed.any, decisionFeed.any]
  private static let loanFeed: Feed<API.Loan> = Feed("loans", freshness: .minutes(5))
  private static let offerFeed: Feed<API.LoanOffer> = Feed("loan-offers", freshness: .hours(24))
  private static let decisionFeed: Feed<API.LoanDecision> = Feed("loan-applications", freshness: .minutes(15))

  let backend: Backend

  var loans: LiveQuery<[Loan]> {
    backend.list(Self.loanFeed).map { $0.map(Loan.init) }
  }

  var offer: LiveQuery<LoanOffer> {
    backend.single(Self.offerFeed).map { LoanOffer(annualRate: $0.annualRate) }
  }

  var decisions: LiveQuery<[LoanDecision]> {
    backend.list(Self.decisionFeed).map { $0.map(LoanDecision.init) }
  }

  func send(_ overpayment: Overpayment) -> Submission<PaymentReceipt> {
    let write = Write<API.Receipt>(
      LoanOperation.repay, "POST", ["loans", overpayment.loan.id, "repayments"],
      body: API.RepayLoanRequest(from: overpayment.from.id, amount: overpayment.amount),
      label: OperationLabel(overpayment.loan.name, amount: overpayment.amount))
    return backend.submission(write.changing("accounts", Self.loanFeed.name)).map {
      PaymentReceipt(reference: $0.reference)
    }
  }

  func send(_ application: LoanApplication) -> Submission<LoanDecision> {
    let write = Write<API.LoanDecision>(
      LoanOperation.apply, "POST", ["loan-applications"],
      body: API.ApplyForLoanRequest(application),
      label: OperationLabel(nil, amount: application.amount))
    let declared = write.changing("accounts", Self.loanFeed.name, Self.decisionFeed.name)
    return backend.submission(declared.ending(as: .submitted)).map(LoanDecision.init)
  }

  func accept(_ agreement: LoanAgreement) -> Submission<LoanDecision> {
    let write = Write<API.LoanDecision>(
      LoanOperation.accept, "POST", ["loan-agreements", agreement.id, "acceptance"],
      label: OperationLabel(nil, amount: agreement.amount))
    let declared = write.changing("accounts", Self.loanFeed.name, Self.decisionFeed.name)
    return backend.submission(declared.ending(as: .submitted)).map(LoanDecision.init)
  }
}
