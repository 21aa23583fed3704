import BankScreens

extension SettingsStrings: CatalogStrings {
  func name(of theme: Theme) -> String {
    switch theme {
    case .light: themeLight
    case .dark: themeDark
    case .highContrast: themeHighContrast
    }
  }

  /// A consent that is given shows the words that it was given under.
  func name(of consent: Consent) -> String {
    switch consent.id {
    case "analytics": consentAnalytics
    case Consent.diagnostics: consent.coversOnlyCrashReports ? consentCrashReports : consentDiagnostics
    case "marketing": consentMarketing
    default: consent.id
    }
  }
}

extension SettingsProblem: Explainable {
  func explanation(_ locale: LocaleID) -> String {
    let strings = SettingsStrings(locale: locale)
    return switch self {
    case .notAPhone: strings.settingsProblemNotAPhone
    case .unchanged: strings.settingsProblemUnchanged
    }
  }
}
