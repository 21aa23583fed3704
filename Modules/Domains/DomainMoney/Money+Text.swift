import Foundation
import Localization
import Primitives

extension Money {
  /// As the locale writes it, with every decimal of the currency.
  public func formatted(_ locale: LocaleID, showsPlus: Bool = false) -> String {
    // Among right-to-left text, the halves of a symbol such as US$ end up at both ends of the number.
    var style = currency.style(locale)
    style = style.presentation(locale.isRightToLeft ? .isoCode : .standard)
    if showsPlus, isPositive { style = style.sign(strategy: .always()) }
    return decimal.formatted(style)
  }

  /// The bare number, as a customer would type it in the locale.
  public func typed(_ locale: LocaleID) -> String {
    let style = Decimal.FormatStyle(locale: locale.foundation).grouping(.never)
    return decimal.formatted(style.precision(.fractionLength(currency.decimals)))
  }

  /// Reads a typed amount above zero. It may carry the currency's code or symbol.
  public init(
    typed text: String,
    _ currency: Currency,
    locale: LocaleID
  ) throws(AmountError) {
    let reader = NumberReader(locale: locale, decimals: currency.decimals)
    let number = try currency.removingMark(from: text.normalizedForInput, locale)
    self.init(minorUnits: try reader.read(number), currency)
  }
}

extension Currency {
  fileprivate func style(_ locale: LocaleID) -> Decimal.FormatStyle.Currency {
    let style = Decimal.FormatStyle.Currency(code: code, locale: locale.foundation)
    return style.precision(.fractionLength(decimals))
  }

  /// The code and each symbol that a customer may type, in upper case and longest first.
  private func marks(_ locale: LocaleID) -> [String] {
    let styles = [style(locale), style(locale).presentation(.narrow), style(.standard)]
    let symbols = styles.map { style in
      let one = Decimal(1).formatted(style.precision(.fractionLength(0)))
      return one.normalizedForInput.filter { $0 != "1" }.normalizedForInput
    }
    return ([code] + symbols)
      .map { $0.uppercased() }
      .filter { !$0.isEmpty }
      .sorted { $0.count > $1.count }
  }

  /// The text without this currency's code or symbol. It throws if the text has another's.
  fileprivate func removingMark(
    from text: String,
    _ locale: LocaleID
  ) throws(AmountError) -> String {
    let upper = text.uppercased().replacing("￥", with: "¥")
    for mark in marks(locale) {
      if upper.hasPrefix("-" + mark) { throw .notAboveZero }
      if upper.hasPrefix(mark) { return String(upper.dropFirst(mark.count)).trimmed }
      if upper.hasSuffix(mark) { return String(upper.dropLast(mark.count)).trimmed }
    }
    let letters = upper.filter(\.isLetter)
    let hasSymbol = upper.contains(where: \.isCurrencySymbol)
    if hasSymbol || Currency(letters) != nil { throw .anotherCurrency(self) }
    return text
  }
}
