import Foundation

/// A module's strings, compiled in. Each takes every language as an argument, so a missing one fails the build.
///
///     struct CardsStrings: Strings {
///       let locale: LocaleID
///       var title: String { text(en: "Cards", de: "Karten", ar: "البطاقات") }
///     }
public protocol Strings: SendableMetatype {
  init(locale: LocaleID)
  var locale: LocaleID { get }
}

extension Strings {
  public func text(en: String, de: String, ar: String) -> String { locale.text(en: en, de: de, ar: ar) }

  /// The form that the language uses for this count.
  public func plural(_ count: Int, en: TwoForms, de: TwoForms, ar: SixForms) -> String {
    text(en: en.form(for: count), de: de.form(for: count), ar: ar.form(for: count))
  }

  /// A whole number in the locale's digits.
  public func number(_ value: Int) -> String { value.formatted(.number.locale(locale.foundation)) }
}

extension LocaleID {
  public func text(en: String, de: String, ar: String) -> String {
    switch language {
    case .english: en
    case .german: de
    case .arabic: ar
    }
  }
}
