import DomainInvestment
import DomainMoney
import Foundation

/// A price that the bank holds for a short time.
struct TradeQuote {
  let id: String
  let units: Units
  let price: Money
  let total: Money
  let expiresAt: Date
}
