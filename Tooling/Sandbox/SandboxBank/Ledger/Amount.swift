import DomainMoney

/// Money as the bank writes it. It is read only up to a bound, so that sums of amounts cannot overflow.
struct Amount: Codable, Equatable, Sendable {
  private struct Wire: Codable {
    let amount: String
    let currency: String
  }

  private static let bound: UInt64 = 1_000_000_000_000_000

  var minor: Int64
  let currency: Currency

  init(_ minor: Int64, _ currency: Currency = .usd) {
    self.minor = minor
    self.currency = currency
  }

  init(_ money: Money) { self.init(money.minorUnits, money.currency) }

  init?(_ text: String, _ currency: Currency) {
    guard let minor = FixedPoint.parse(text, decimals: currency.decimals), minor.magnitude <= Self.bound else {
      return nil
    }
    self.init(minor, currency)
  }

  init(from decoder: any Decoder) throws {
    let wire = try Wire(from: decoder)
    guard let amount = Currency(wire.currency).flatMap({ Amount(wire.amount, $0) }) else {
      throw DecodingError.dataCorrupted(
        .init(codingPath: decoder.codingPath, debugDescription: "expected an amount of a known currency"))
    }
    self = amount
  }

  func encode(to encoder: any Encoder) throws { try Wire(amount: text, currency: currency.code).encode(to: encoder) }

  var text: String { money.decimalString }
  var money: Money { Money(minorUnits: minor, currency) }
  var negated: Amount { Amount(-minor, currency) }

  func require(positiveIn expected: Currency) throws {
    guard currency == expected else { throw Problem.wrongCurrency }
    guard minor > 0 else { throw Problem.notAboveZero }
  }
}
