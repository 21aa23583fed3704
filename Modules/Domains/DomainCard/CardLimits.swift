import DomainMoney
import Foundation

/// What a card may spend.
public struct CardLimits: Equatable, Sendable {
  /// In whole units of the card's currency.
  public static let ceiling: Decimal = 10_000

  public let perPayment: Money
  public let perDay: Money

  public init(perPayment: Money, perDay: Money) {
    self.perPayment = perPayment
    self.perDay = perDay
  }

  /// Whether one payment may be no more than a day's total, in the same currency.
  public var areOrdered: Bool {
    perPayment.currency == perDay.currency && perPayment.minorUnits <= perDay.minorUnits
  }

  public var areWithinCeiling: Bool { perDay.decimal <= Self.ceiling }
}
