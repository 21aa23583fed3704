import Foundation

/// Whole numbers that stand for decimals with a set number of places, such as cents or millionths of a share.
public enum FixedPoint {
  /// Reads exactly `-12.50` or `12`. Nil for a number that does not fit, or that has more places than `decimals`
  /// which are not zeros.
  public static func parse(_ text: String, decimals: Int) -> Int64? {
    let isNegative = text.utf8.first == UInt8(ascii: "-")
    var value: Int128 = 0
    var digits = 0
    var places: Int?
    var isPadded = false
    for byte in text.utf8.dropFirst(isNegative ? 1 : 0) {
      if byte == UInt8(ascii: "."), places == nil, digits > 0 {
        places = 0
        continue
      }
      if byte == UInt8(ascii: "0"), places == decimals {
        isPadded = true
        continue
      }
      guard (0x30...0x39).contains(byte), value <= Int64.max else { return nil }
      value = value * 10 + Int128(byte - 0x30)
      digits += 1
      places = places.map { $0 + 1 }
    }
    guard digits > 0, places != 0 || isPadded, places ?? 0 <= decimals else { return nil }
    for _ in (places ?? 0)..<decimals { value *= 10 }
    return Int64(exactly: value).map { isNegative ? -$0 : $0 }
  }

  public static func text(_ value: Int64, decimals: Int) -> String {
    let digits = String(value.magnitude)
    let padding = String(repeating: "0", count: max(decimals + 1 - digits.count, 0))
    let padded = padding + digits
    let sign = value < 0 ? "-" : ""
    let fraction = decimals > 0 ? "." + padded.suffix(decimals) : ""
    return sign + padded.dropLast(decimals) + fraction
  }

  public static func decimal(_ value: Int64, decimals: Int) -> Decimal {
    let sign: FloatingPointSign = value < 0 ? .minus : .plus
    let digits = Decimal(value.magnitude)
    return Decimal(sign: sign, exponent: -decimals, significand: digits)
  }

  /// The nearest whole number, with a half going away from zero. Nil if it does not fit.
  public static func rounded(_ value: Decimal) -> Int64? {
    var value = value
    var result = Decimal()
    NSDecimalRound(&result, &value, 0, .plain)
    return parse(result.description, decimals: 0)
  }
}
