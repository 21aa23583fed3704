import Foundation
import Primitives

/// An exact amount of one currency. Its arithmetic throws and never traps.
public struct Money: SelfRedacting, Hashable, Sendable {
  public let minorUnits: Int64
  public let currency: Currency

  public init(minorUnits: Int64, _ currency: Currency) {
    self.minorUnits = minorUnits
    self.currency = currency
  }

  /// Reads the wire's form, such as `-12.50`.
  public init?(decimalString text: String, _ currency: Currency) {
    guard let units = FixedPoint.parse(text, decimals: currency.decimals) else {
      return nil
    }
    self.init(minorUnits: units, currency)
  }

  public static func zero(_ currency: Currency) -> Money {
    Money(minorUnits: 0, currency)
  }

  public var decimalString: String {
    FixedPoint.text(minorUnits, decimals: currency.decimals)
  }

  public var decimal: Decimal {
    FixedPoint.decimal(minorUnits, decimals: currency.decimals)
  }

  public var isNegative: Bool { minorUnits < 0 }
  public var isPositive: Bool { minorUnits > 0 }

  public func adding(_ other: Money) throws(MoneyError) -> Money {
    try combined(with: other, minorUnits.addingReportingOverflow)
  }

  public func subtracting(_ other: Money) throws(MoneyError) -> Money {
    try combined(with: other, minorUnits.subtractingReportingOverflow)
  }

  /// Rounded to a minor unit, with a half going away from zero.
  public func multiplied(by factor: Decimal) throws(MoneyError) -> Money {
    guard let units = FixedPoint.rounded(Decimal(minorUnits) * factor) else {
      throw .overflow
    }
    return Money(minorUnits: units, currency)
  }

  public func exceeds(_ other: Money) throws(MoneyError) -> Bool {
    guard currency == other.currency else { throw .mixedCurrencies }
    return minorUnits > other.minorUnits
  }

  private func combined(
    with other: Money,
    _ operation: (Int64) -> (partialValue: Int64, overflow: Bool)
  ) throws(MoneyError) -> Money {
    guard currency == other.currency else { throw .mixedCurrencies }
    let result = operation(other.minorUnits)
    guard !result.overflow else { throw .overflow }
    return Money(minorUnits: result.partialValue, currency)
  }
}

extension Sequence<Money> {
  /// One sum for each currency, in the order that they first appear.
  public func totals() throws(MoneyError) -> [Money] {
    var totals: [Money] = []
    for amount in self {
      if let index = totals.firstIndex(where: { $0.currency == amount.currency }) {
        totals[index] = try totals[index].adding(amount)
      } else {
        totals.append(amount)
      }
    }
    return totals
  }
}
