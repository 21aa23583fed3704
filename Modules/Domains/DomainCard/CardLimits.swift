import DomainMoney
import Foundation

/// What a card may spend.
public struct CardLimits: Codable, Equatable, Sendable {
  /// In whole units of the card's currency.
  public static let ceiling: Decimal = 10_000

  public let perPayment: Money
  public let perDay: Money

  public init(perPayment: Money, perDay: Money) {
    self.perPayment = perPayment
    self.perDay = perDay
  }

  public var areOrdered: Bool { (try? perPayment.exceeds(perDay)) == false }
  public var areWithinCeiling: Bool { perDay.decimal <= Self.ceiling }
}
