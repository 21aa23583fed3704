import DomainMoney
import Foundation

/// The rate and the fee that the bank offers for a payment in another currency.
struct ExchangeQuote {
  let id: String
  /// What the payee gets, in their currency.
  let received: Money
  let rate: Ratio
  let fee: Money
  let expiresAt: Date
}
