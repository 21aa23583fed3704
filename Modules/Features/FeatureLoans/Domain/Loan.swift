import BankKernel
import DomainLoan
import DomainMoney

struct Loan: Identifiable {
  let id: String
  let name: String
  /// The id of the account that instalments are taken from.
  let account: String
  let principal: Money
  var balance: Money
  let annualRate: Ratio
  let instalment: Money
  let months: Int
  let firstDue: Day
  let paidInstalments: Int

  /// The payments that are left. Nil if the bank's figures overflow, or are in different currencies.
  var plan: Amortization? {
    let monthsLeft = clamped(months) - clamped(paidInstalments)
    return try? Amortization(
      balance: balance, annualRate: annualRate, payment: instalment, months: monthsLeft)
  }

  /// The day of a payment of the plan, counted from 0.
  func dueDay(ofPayment index: Int) -> Day {
    firstDue.adding(months: clamped(paidInstalments) + index)
  }

  /// The counts come from the bank, and arithmetic on them must not trap.
  private func clamped(_ count: Int) -> Int {
    min(max(count, 0), Amortization.longestTerm)
  }
}
