import DomainLoan
import DomainMoney
import SharedKernel

struct Loan: Decodable, Identifiable {
  let id: String
  let name: String
  /// The one that instalments are taken from.
  let account: String
  let principal: Money
  var balance: Money
  let annualRate: Ratio
  let instalment: Money
  let months: Int
  let firstDue: Day
  /// How many instalments have been paid.
  let paid: Int

  /// The payments that are left. Nil if the bank's figures overflow.
  var plan: Amortization? {
    try? Amortization(
      balance: balance, annualRate: annualRate, payment: instalment, months: clamped(months) - clamped(paid))
  }

  /// The day of a payment of the plan, counted from 0.
  func due(_ index: Int) -> Day { firstDue.adding(months: clamped(paid) + index) }

  private func clamped(_ count: Int) -> Int { min(max(count, 0), Amortization.longestTerm) }
}

struct LoanOffer: Decodable {
  let annualRate: Ratio
}

struct LoanDecision: Decodable {
  enum Outcome: String, OpenEnum {
    case approved, referred, declined, unknown
  }

  let amount: Money
  let day: Day
  let outcome: Outcome
}
