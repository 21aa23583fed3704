import DomainAccount
import DomainMoney
import DomainPayment

/// Money to move between two of a customer's own accounts.
struct Transfer {
  let from: Account
  let to: Account
  let amount: Money
  let note: String?
  /// Nil for now.
  let schedule: Schedule?
}
