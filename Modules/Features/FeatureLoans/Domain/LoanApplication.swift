import DomainAccount
import DomainMoney

/// A loan to ask for, and what it would cost.
struct LoanApplication {
  let account: Account
  let amount: Money
  let months: Int
  let monthlyIncome: Money
  let annualRate: Ratio
  let instalment: Money
  let totalInterest: Money
}
