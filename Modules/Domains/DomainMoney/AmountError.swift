import Localization

/// Why a typed amount was refused.
public enum AmountError: Explainable, Equatable {
  case missing
  case notANumber
  case unclearSeparator(point: Character)
  case tooManyDecimals(allowed: Int)
  case notAboveZero
  case tooLarge
  /// Holds the one that was expected.
  case anotherCurrency(Currency)

  public func explanation(_ locale: LocaleID) -> String {
    let strings = MoneyStrings(locale: locale.foundation)
    return switch self {
    case .missing: strings.amountErrorMissing
    case .notANumber: strings.amountErrorNotANumber
    case .unclearSeparator(let point): strings.amountErrorUnclearSeparator(String(point))
    case .tooManyDecimals(0): strings.amountErrorNotWhole
    case .tooManyDecimals(let allowed): strings.amountErrorTooManyDecimals(String(allowed))
    case .notAboveZero: strings.amountErrorNotAboveZero
    case .tooLarge: strings.amountErrorTooLarge
    case .anotherCurrency(let currency): strings.amountErrorAnotherCurrency(currency.code)
    }
  }
}
