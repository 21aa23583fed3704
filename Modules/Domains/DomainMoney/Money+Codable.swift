/// As JSON it is a decimal string and a currency code, so no reader rounds it.
extension Money: Codable {
  private enum Key: CodingKey {
    case amount, currency
  }

  public init(from decoder: any Decoder) throws {
    let fields = try decoder.container(keyedBy: Key.self)
    let code = try fields.decode(Currency.self, forKey: .currency).code
    let amount = try fields.decode(String.self, forKey: .amount)
    let decimals = amount.utf8.drop { $0 != UInt8(ascii: ".") }.dropFirst().count
    guard let currency = Currency(reported: code, decimals: decimals),
      let money = Money(decimalString: amount, currency)
    else {
      throw DecodingError.dataCorruptedError(
        forKey: .amount, in: fields, debugDescription: "expected a decimal string")
    }
    self = money
  }

  public func encode(to encoder: any Encoder) throws {
    var fields = encoder.container(keyedBy: Key.self)
    try fields.encode(decimalString, forKey: .amount)
    try fields.encode(currency, forKey: .currency)
  }
}
