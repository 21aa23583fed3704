import DomainMoney
import Primitives

/// The bank's answer to an application.
struct LoanDecision {
  enum Outcome: String {
    case approved, referred, declined, unknown
  }

  let amount: Money
  let day: Day
  let outcome: Outcome
}
