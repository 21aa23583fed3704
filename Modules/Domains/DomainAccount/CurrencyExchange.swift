import DomainMoney
import Primitives

/// Money of one currency that is changed into another, and on what terms.
public struct CurrencyExchange: SelfRedacting, Codable, Equatable, Sendable {
  public let sent: Money
  public let received: Money
  /// Units of the received currency for one of the sent.
  public let rate: Ratio
  /// The sender pays it on top.
  public let fee: Money

  public init(sent: Money, received: Money, rate: Ratio, fee: Money) {
    self.sent = sent
    self.received = received
    self.rate = rate
    self.fee = fee
  }

  /// What leaves the sender's account. Nil if the fee is in another currency.
  public var total: Money? { try? sent.adding(fee) }
}
