import DomainAccount
import DomainLoan
import DomainMoney
import DomainPayment
import SharedKernel

struct OverpaymentDraft {
  var from: String
  var amount: String = ""
}

/// A payment on top of the instalments, and what it would change. The instalment stays, and the loan ends sooner.
struct Overpayment {
  let loan: Loan
  let from: Account
  let amount: Money
  let balanceAfter: Money
  let interestSaved: Money
  let paymentsSaved: Int
  /// Nil if it closes the loan.
  let lastDue: Day?
}

struct OverpayUseCase: FormUseCase {
  let repository: any LoanRepository

  func execute(_ draft: OverpaymentDraft, given source: (loan: Loan, accounts: [Account]), _ context: InputContext)
    throws(InputError) -> Proposal<Overpayment, PaymentReceipt>
  {
    let loan = source.loan
    let from = try Input.account(draft.from, among: source.accounts, in: loan.balance.currency, at: "from")
    let amount = try Input.amount(draft.amount, from.currency, locale: context.locale)
    guard let rest = try? loan.balance.subtracting(amount), !rest.isNegative else {
      throw InputError(LoanProblem.moreThanOwed(loan.balance), at: "amount")
    }
    try from.requireFunds(for: amount)
    var smaller = loan
    smaller.balance = rest
    guard let before = loan.plan, let after = smaller.plan,
      let saved = try? before.totalInterest.subtracting(after.totalInterest)
    else { throw InputError(ServiceError.unreadableReply) }
    let overpayment = Overpayment(
      loan: loan, from: from, amount: amount, balanceAfter: rest, interestSaved: saved,
      paymentsSaved: before.lines.count - after.lines.count, lastDue: after.lines.indices.last.map(loan.due))
    return Proposal(overpayment, repository.send(overpayment))
  }
}
