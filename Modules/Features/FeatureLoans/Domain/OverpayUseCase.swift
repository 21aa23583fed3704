import BankKernel
import DomainAccount
import DomainLoan
import DomainMoney
import DomainPayment

struct OverpayUseCase: FormUseCase {
  struct Source {
    let loan: Loan
    let accounts: [Account]
  }

  let repository: any LoanRepository

  func execute(
    _ draft: OverpaymentDraft, given source: Source, _ context: InputContext
  ) throws(InputError) -> Proposal<Overpayment, PaymentReceipt> {
    let input = FormInput(draft)
    let loan = source.loan
    let from = try input.account(\.from, among: source.accounts, in: loan.balance.currency)
    let amount = try input.amount(\.amount, in: from.currency, locale: context.locale)
    guard let balanceAfter = try? loan.balance.subtracting(amount), !balanceAfter.isNegative else {
      throw input.error(LoanProblem.moreThanOwed(loan.balance), at: \.amount)
    }
    try input.checkFunds(of: from, for: amount, at: \.amount)

    var reduced = loan
    reduced.balance = balanceAfter
    guard let before = loan.plan,
      let after = reduced.plan,
      let interestSaved = try? before.totalInterest.subtracting(after.totalInterest)
    else { throw InputError(ServiceError.unreadableReply) }
    let overpayment = Overpayment(
      loan: loan,
      from: from,
      amount: amount,
      balanceAfter: balanceAfter,
      interestSaved: interestSaved,
      paymentsSaved: before.lines.count - after.lines.count,
      lastDue: after.lines.indices.last.map(loan.dueDay))
    return Proposal(overpayment, repository.send(overpayment))
  }
}
