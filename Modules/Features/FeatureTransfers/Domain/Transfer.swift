import DomainAccount
import DomainMoney
import DomainPayment

/// Money to move between two of a customer's own accounts.
struct Transfer {
  let from: Account
  let to: Account
  /// In the currency of `from`, once there is a quote.
  var amount: Money
  let note: String?
  /// Nil for now.
  let schedule: Schedule?
  /// Nil between accounts of one currency.
  var quote: ExchangeQuote?
}
