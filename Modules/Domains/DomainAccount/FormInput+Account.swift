import DomainMoney
import Forms
import Localization

extension FormInput {
  /// The account that a field has chosen, which must be in this currency.
  public func account(_ field: Field, among accounts: [Account], in currency: Currency) throws(InputError) -> Account {
    let account = try choice(field, among: accounts)
    guard account.currency == currency else {
      throw error(WrongCurrency(needed: currency), at: field)
    }
    return account
  }
}

private struct WrongCurrency: Explainable {
  let needed: Currency

  func explanation(_ locale: LocaleID) -> String {
    AccountStrings(locale: locale.foundation).wrongCurrency(needed.code)
  }
}
