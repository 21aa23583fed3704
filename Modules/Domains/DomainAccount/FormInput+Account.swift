import DomainMoney
import Forms
import Localization

extension FormInput {
  /// The account that a field has chosen, which must be in this currency.
  public func account(
    _ field: Field,
    among accounts: [Account],
    in currency: Currency
  ) throws(InputError) -> Account {
    let account = try choice(field, among: accounts)
    guard account.currency == currency else {
      throw error(AccountProblem.wrongCurrency(needed: currency), at: field)
    }
    return account
  }
}
