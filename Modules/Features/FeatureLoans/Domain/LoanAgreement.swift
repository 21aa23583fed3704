import BankKernel
import DomainMoney

/// What the bank offers after it has approved an application. Nothing is paid or owed until it is accepted.
struct LoanAgreement: Identifiable {
  let id: String
  let amount: Money
  let months: Int
  let annualRate: Ratio
  let instalment: Money
  let totalInterest: Money
  /// In the bank's own words.
  let terms: String
  /// The last day on which it can be accepted.
  let lastDay: Day
}
