import DomainAccount
import DomainMoney
import Localization

extension Money {
  /// An amount as a test writes it, such as `12.50`.
  public static func sample(_ amount: String, _ currency: Currency = .usd) throws -> Money {
    try Money(typed: amount, currency, locale: .standard)
  }
}

extension Account {
  /// A checking account, all of whose balance is available.
  public static func sample(
    _ id: String,
    holding amount: String,
    _ currency: Currency = .usd
  ) throws -> Account {
    let balance = try Money.sample(amount, currency)
    return Account(id: id, kind: .checking, product: id, lastDigits: "0000", balance: balance, available: balance)
  }
}
