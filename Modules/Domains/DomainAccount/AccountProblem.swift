import DomainMoney
import Localization

/// Why the account that a form has chosen was refused.
public enum AccountProblem: Explainable, Equatable {
  case wrongCurrency(needed: Currency)

  public func explanation(_ locale: LocaleID) -> String {
    let strings = AccountStrings(locale: locale.foundation)
    return switch self {
    case .wrongCurrency(let needed): strings.wrongCurrency(needed.code)
    }
  }
}
