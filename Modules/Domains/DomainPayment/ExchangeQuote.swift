import DomainAccount
import Foundation

/// The terms that the bank offers for one payment into another currency.
public struct ExchangeQuote: Equatable, Sendable {
  public let id: String
  public let exchange: CurrencyExchange
  public let expiresAt: Date

  public init(id: String, exchange: CurrencyExchange, expiresAt: Date) {
    self.id = id
    self.exchange = exchange
    self.expiresAt = expiresAt
  }
}
