import DomainAccount
import DomainMoney
import DomainPayment

struct Payment {
  let from: Account
  let payee: Payee
  /// In the currency of `from`, once there is a quote.
  var amount: Money
  var note: String?
  /// Nil for now.
  var schedule: Schedule?
  var bill: Bill?
  var quote: ExchangeQuote?

  /// Only a later payment that needs no second factor may wait for the network.
  var mayBeQueued: Bool { schedule != nil && !amount.needsStepUp }
}
