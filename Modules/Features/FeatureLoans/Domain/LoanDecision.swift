import BankKernel
import DomainMoney

/// The bank's answer to an application.
struct LoanDecision {
  enum Outcome: String {
    /// `offered` waits for its agreement to be accepted, and is `lapsed` if it never is.
    case approved, referred, declined, offered, lapsed, unknown
  }

  let amount: Money
  let day: Day
  let outcome: Outcome
  /// Nil unless it is offered.
  var agreement: LoanAgreement?
}
