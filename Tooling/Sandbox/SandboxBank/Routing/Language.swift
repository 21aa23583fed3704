import Localization

/// A language that the sandbox bank speaks. The app's own languages are `AppLanguage`.
enum Language: String {
  case english = "en"
  case german = "de"
  case arabic = "ar"
}

extension LocaleID {
  /// The language that the bank answers in. It is English for a language that the bank does not speak.
  var language: Language { Language(rawValue: languageCode) ?? .english }

  func text(en: String, de: String, ar: String) -> String {
    switch language {
    case .english: en
    case .german: de
    case .arabic: ar
    }
  }
}
