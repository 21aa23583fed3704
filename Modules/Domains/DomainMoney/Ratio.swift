import Foundation
import Localization
import Primitives

/// An exact decimal that is not money, such as an exchange rate or a number of shares. On the wire it is a string.
public struct Ratio: Hashable, Codable, Sendable {
  private static let places: Int = 8

  public let value: Decimal

  public init(_ value: Decimal) { self.value = value }

  /// Reads exactly `0.0825`, with up to eight places.
  public init?(decimalString text: String) {
    guard let units = FixedPoint.parse(text, decimals: Self.places) else { return nil }
    value = FixedPoint.decimal(units, decimals: Self.places)
  }

  public init(from decoder: any Decoder) throws {
    self = try decoder.decodeText(as: "a decimal string", Ratio.init(decimalString:))
  }

  public func encode(to encoder: any Encoder) throws {
    try value.description.encode(to: encoder)
  }

  public func formatted(_ locale: LocaleID) -> String {
    let style = Decimal.FormatStyle(locale: locale.foundation)
    return value.formatted(style.precision(.fractionLength(0...Self.places)))
  }

  /// 0.0825 as `8.25%`.
  public func percent(_ locale: LocaleID) -> String {
    let style = Decimal.FormatStyle.Percent(locale: locale.foundation)
    return value.formatted(style.precision(.fractionLength(0...2)))
  }
}
