import DomainMoney
import Foundation
import Localization
import Primitives

/// A number of shares, in millionths.
public struct Units: Hashable, Comparable, Codable, Sendable {
  static let decimals: Int = 6

  public let millionths: Int64

  public init(millionths: Int64) { self.millionths = millionths }

  public init?(decimalString text: String) {
    guard let millionths = FixedPoint.parse(text, decimals: Self.decimals) else {
      return nil
    }
    self.millionths = millionths
  }

  public init(typed text: String, locale: LocaleID) throws(AmountError) {
    let reader = NumberReader(locale: locale, decimals: Self.decimals)
    millionths = try reader.read(text)
  }

  public init(from decoder: any Decoder) throws {
    self = try decoder.decodeText(as: "a decimal string", Units.init(decimalString:))
  }

  public func encode(to encoder: any Encoder) throws {
    try decimalString.encode(to: encoder)
  }

  public var decimalString: String {
    FixedPoint.text(millionths, decimals: Self.decimals)
  }

  public func formatted(_ locale: LocaleID) -> String {
    Ratio(decimal).formatted(locale)
  }

  public func value(at price: Money) throws(MoneyError) -> Money {
    try price.multiplied(by: decimal)
  }

  public static func < (left: Units, right: Units) -> Bool {
    left.millionths < right.millionths
  }

  private var decimal: Decimal {
    FixedPoint.decimal(millionths, decimals: Self.decimals)
  }
}
