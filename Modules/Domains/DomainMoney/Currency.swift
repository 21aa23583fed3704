import Primitives

/// An ISO 4217 currency.
public struct Currency: Hashable, Sendable {
  public static let usd: Currency = Currency(code: "USD", decimals: 2)
  private static let mostDecimals: Int = 8

  public let code: String
  /// How many digits its minor unit takes.
  public let decimals: Int

  /// Nil for a code that is not current, or that has no minor unit, as gold has none.
  public init?(_ code: String) {
    guard let decimals = Self.decimalsByCode[code] else { return nil }
    self.init(code: code, decimals: decimals)
  }

  /// A currency as the bank names it, which may be withdrawn, newer than this release, or a metal. Nil unless it is
  /// three capital letters.
  /// - Parameter decimals: How many decimals the amount had. A currency that is not current gets from two to eight.
  init?(reported code: String, decimals: Int = 0) {
    if let current = Currency(code) {
      self = current
      return
    }
    let isCapitals = code.allSatisfy { $0.isASCII && $0.isUppercase }
    guard code.count == 3, isCapitals else { return nil }
    self.init(code: code, decimals: min(max(decimals, 2), Self.mostDecimals))
  }

  private init(code: String, decimals: Int) {
    self.code = code
    self.decimals = decimals
  }

  /// ISO 4217 as of February 2026. Foundation's own table differs for IQD, RSD and others.
  private static let decimalsByCode: [String: Int] = [
    0: "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF",
    2: """
    AED AFN ALL AMD AOA ARS AUD AWG AZN BAM BBD BDT BMD BND BOB BOV BRL BSD BTN BWP BYN BZD CAD CDF CHE CHF CHW CNY COP
    COU CRC CUP CVE CZK DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD GTQ GYD HKD HNL HTG HUF IDR ILS INR IRR
    JMD KES KGS KHR KPW KYD KZT LAK LBP LKR LRD LSL MAD MDL MGA MKD MMK MNT MOP MRU MUR MVR MWK MXN MXV MYR MZN NAD NGN
    NIO NOK NPR NZD PAB PEN PGK PHP PKR PLN QAR RON RSD RUB SAR SBD SCR SDG SEK SGD SHP SLE SOS SRD SSP STN SVC SYP SZL
    THB TJS TMT TOP TRY TTD TWD TZS UAH USD USN UYU UZS VED VES WST XAD XCD XCG YER ZAR ZMW ZWG
    """,
    3: "BHD IQD JOD KWD LYD OMR TND",
    4: "CLF UYW",
  ].reduce(into: [:]) { table, group in
    for code in group.value.split(whereSeparator: \.isWhitespace) { table[String(code)] = group.key }
  }
}

extension Currency: Codable {
  public init(from decoder: any Decoder) throws {
    self = try decoder.decodeText(as: "an ISO 4217 code such as USD") { Currency(reported: $0) }
  }

  public func encode(to encoder: any Encoder) throws {
    try code.encode(to: encoder)
  }
}
