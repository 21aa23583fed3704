import Localization
import Primitives

/// An international bank account number, checked by its country's length and by mod 97.
public struct IBAN: SelfRedacting, Hashable, Codable, Sendable {
  /// In upper case, with no spaces.
  public let compact: String

  /// Takes any case and any spaces.
  public init(typed text: String) throws(Problem) {
    let plain = text.withoutSpaces
    guard plain.allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber) }) else {
      throw .strangeCharacter
    }
    compact = plain.uppercased()
    guard let length = Self.lengths[country] else { throw .unknownCountry }
    guard compact.count == length else { throw .wrongLength(expected: length) }
    guard hasValidCheckDigits else { throw .wrongCheckDigits }
  }

  /// The bank may know a country that this release does not, so what it sends is not checked.
  public init(from decoder: any Decoder) throws {
    compact = try String(from: decoder)
  }

  public func encode(to encoder: any Encoder) throws {
    try compact.encode(to: encoder)
  }

  var country: String { String(compact.prefix(2)) }
  public var masked: String { "\(country)•• •••• \(compact.suffix(4))" }

  /// In groups of four.
  public var grouped: String {
    stride(from: 0, to: compact.count, by: 4)
      .map { compact.dropFirst($0).prefix(4) }
      .joined(separator: " ")
  }

  private var hasValidCheckDigits: Bool {
    // 00, 01 and 99 can pass mod 97, but are never issued.
    guard let check = Int(compact.dropFirst(2).prefix(2)), (2...98).contains(check) else {
      return false
    }
    let rearranged = compact.dropFirst(4) + compact.prefix(4)
    // A letter counts as two digits, from 10 for A to 35 for Z.
    let values = rearranged.compactMap { Int(String($0), radix: 36) }
    let remainder = values.reduce(0) { remainder, value in
      (remainder * (value < 10 ? 10 : 100) + value) % 97
    }
    return remainder == 1
  }

  /// From release 102 of the SWIFT IBAN Registry.
  private static let lengths: [String: Int] = [
    15: "NO",
    16: "BE",
    18: "DK FI FK FO GL NL SD",
    19: "MK SI",
    20: "AT BA EE KZ LT LU MN XK",
    21: "CH HR LI LV",
    22: "BG BH CR DE GB GE IE ME RS VA",
    23: "AE GI IL IQ OM SO TL",
    24: "AD CZ ES MD PK RO SA SE SK TN VG",
    25: "LY PT ST",
    26: "IS TR",
    27: "BI DJ FR GR IT MC MR SM",
    28: "AL AZ BY CY DO GT HN HU LB NI PL SV",
    29: "BR EG PS QA UA",
    30: "JO KW MU YE",
    31: "MT SC",
    32: "LC",
    33: "RU",
  ].reduce(into: [:]) { table, group in
    for country in group.value.split(separator: " ") { table[String(country)] = group.key }
  }
}
