import DomainAccount
import DomainLoan
import DomainMoney
import SharedKernel

struct ApplicationDraft {
  var account: String
  var amount: String = ""
  var months: String = ""
  var income: String = ""
}

struct LoanApplication {
  let account: Account
  let amount: Money
  let months: Int
  let monthlyIncome: Money
  let annualRate: Ratio
  let instalment: Money
  let totalInterest: Money
}

struct ApplyForLoanUseCase: FormUseCase {
  let repository: any LoanRepository

  func execute(
    _ draft: ApplicationDraft, given source: (offer: LoanOffer, accounts: [Account]), _ context: InputContext
  ) throws(InputError) -> Proposal<LoanApplication, LoanDecision> {
    let account = try Input.choice(draft.account, among: source.accounts, at: "account")
    let amount = try Input.amount(draft.amount, account.currency, locale: context.locale)
    guard LoanTerms.amounts.contains(amount.decimal) else {
      throw InputError(LoanProblem.amountOutside(LoanTerms.amounts), at: "amount")
    }
    guard let months = Int(draft.months.normalizedForInput), LoanTerms.months.contains(months) else {
      throw InputError(LoanProblem.termOutside(LoanTerms.months), at: "months")
    }
    let income = try Input.amount(draft.income, account.currency, locale: context.locale, at: "income")
    let rate = source.offer.annualRate
    guard let instalment = try? Amortization.payment(on: amount, annualRate: rate, periods: months),
      let plan = try? Amortization(balance: amount, annualRate: rate, payment: instalment, months: months)
    else { throw InputError(ServiceError.unreadableReply) }
    let application = LoanApplication(
      account: account, amount: amount, months: months, monthlyIncome: income, annualRate: rate, instalment: instalment,
      totalInterest: plan.totalInterest)
    return Proposal(application, repository.send(application))
  }
}
