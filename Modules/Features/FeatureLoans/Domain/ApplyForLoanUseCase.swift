import BankKernel
import DomainAccount
import DomainLoan
import DomainMoney
import Foundation

struct ApplyForLoanUseCase: FormUseCase {
  struct Source {
    let offer: LoanOffer
    let accounts: [Account]
  }

  let repository: any LoanRepository

  func execute(
    _ draft: LoanApplicationDraft, given source: Source, _ context: InputContext
  ) throws(InputError) -> Proposal<LoanApplication, LoanDecision> {
    let input = FormInput(draft)
    let account = try input.choice(\.account, among: source.accounts)
    let amount = try input.amount(\.amount, in: account.currency, locale: context.locale)
    guard LoanTerms.amounts.contains(amount.decimal) else {
      throw input.error(LoanProblem.amountOutside(LoanTerms.amounts), at: \.amount)
    }
    guard let months = Int(draft.months.normalizedForInput), LoanTerms.months.contains(months) else {
      throw input.error(LoanProblem.termOutside(LoanTerms.months), at: \.months)
    }
    let income = try input.amount(\.income, in: account.currency, locale: context.locale)

    let rate = source.offer.annualRate
    let instalment: Money
    let plan: Amortization
    do {
      instalment = try Amortization.payment(on: amount, annualRate: rate, periods: months)
      plan = try Amortization(balance: amount, annualRate: rate, payment: instalment, months: months)
    } catch {
      // The amount and the term are in range, so only the bank's rate can overflow.
      throw InputError(ServiceError.unreadableReply)
    }
    let application = LoanApplication(
      account: account,
      amount: amount,
      months: months,
      monthlyIncome: income,
      annualRate: rate,
      instalment: instalment,
      totalInterest: plan.totalInterest)
    return Proposal(application, repository.send(application))
  }
}
