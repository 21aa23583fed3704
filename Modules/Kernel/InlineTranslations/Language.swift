import Localization

/// A language that text can be written in inside Swift, as the sandbox bank's is.
///
/// The app's text is in string catalogs, and its languages are `AppLanguage`.
public enum Language: String, CaseIterable, Sendable {
  case english = "en"
  case german = "de"
  case arabic = "ar"
}

extension LocaleID {
  /// The language that `text(en:de:ar:)` chooses. It is English for any other locale.
  public var language: Language { Language(rawValue: languageCode) ?? .english }

  public func text(en: String, de: String, ar: String) -> String {
    switch language {
    case .english: en
    case .german: de
    case .arabic: ar
    }
  }
}

extension Strings {
  public func text(en: String, de: String, ar: String) -> String { locale.text(en: en, de: de, ar: ar) }

  /// The form that the language uses for this count.
  public func plural(_ count: Int, en: TwoForms, de: TwoForms, ar: SixForms) -> String {
    text(en: en.form(for: count), de: de.form(for: count), ar: ar.form(for: count))
  }
}
