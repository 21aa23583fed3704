import Forms
import Localization

extension FormInput {
  /// An amount above zero, as people of the locale write it.
  public func amount(
    _ field: Field,
    in currency: Currency,
    locale: LocaleID
  ) throws(InputError) -> Money {
    try parse(field) { (typed) throws(AmountError) in
      try Money(typed: typed, currency, locale: locale)
    }
  }
}
