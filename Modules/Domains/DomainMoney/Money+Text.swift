import Foundation
import Localization
import Primitives

extension Money {
  /// As the locale writes it, with every decimal of the currency.
  public func formatted(_ locale: LocaleID, showsPlus: Bool = false) -> String {
    // Among right-to-left text, the halves of a symbol such as US$ end up at both ends of the number.
    let style = currency.style(locale).presentation(locale.isRightToLeft ? .isoCode : .standard)
    return decimal.formatted(showsPlus && isPositive ? style.sign(strategy: .always()) : style)
  }

  /// The bare number, as a person would type it in the locale.
  public func typed(_ locale: LocaleID) -> String {
    decimal.formatted(
      .number.grouping(.never).precision(.fractionLength(currency.decimals)).locale(locale.foundation))
  }

  /// Reads a typed amount above zero. It may carry the currency's code or symbol.
  public init(typed text: String, _ currency: Currency, locale: LocaleID) throws(AmountError) {
    let reader = NumberReader(locale: locale, decimals: currency.decimals)
    self.init(minorUnits: try reader.read(currency.removingMark(from: text.normalizedForInput, locale)), currency)
  }
}

extension Currency {
  fileprivate func style(_ locale: LocaleID) -> Decimal.FormatStyle.Currency {
    Decimal.FormatStyle.Currency(code: code, locale: locale.foundation).precision(.fractionLength(decimals))
  }

  fileprivate func removingMark(from text: String, _ locale: LocaleID) throws(AmountError) -> String {
    let symbols = [style(locale), style(locale).presentation(.narrow), style(.standard)].map { style in
      Decimal(1).formatted(style.precision(.fractionLength(0))).normalizedForInput.filter { $0 != "1" }
        .normalizedForInput
    }
    let upper = text.uppercased().replacing("￥", with: "¥")
    for mark in ([code] + symbols).map({ $0.uppercased() }).sorted(by: { $0.count > $1.count }) where !mark.isEmpty {
      if upper.hasPrefix("-" + mark) { throw .notAboveZero }
      if upper.hasPrefix(mark) { return String(upper.dropFirst(mark.count)).trimmed }
      if upper.hasSuffix(mark) { return String(upper.dropLast(mark.count)).trimmed }
    }
    let letters = upper.filter(\.isLetter)
    if upper.contains(where: \.isCurrencySymbol) || Currency(letters) != nil { throw .anotherCurrency(self) }
    return text
  }
}
