import DomainAccount
import DomainMoney
import DomainPayment

struct Payment {
  let from: Account
  let payee: Payee
  let amount: Money
  var note: String?
  /// Nil for now.
  var schedule: Schedule?
  var bill: Bill?
  var quote: ExchangeQuote?

  /// Only a later payment that needs no second factor may wait for the network.
  var mayBeQueued: Bool { schedule != nil && !amount.needsStepUp }

  /// The amount with the quote's fee. Nil if there is no quote, or if its fee is in another currency.
  var totalWithFee: Money? {
    guard let quote else { return nil }
    return try? amount.adding(quote.fee)
  }
}
