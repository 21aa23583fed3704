import BankScreens

extension SettingsStrings: CatalogStrings {
  func name(of theme: Theme) -> String {
    switch theme {
    case .light: themeLight
    case .dark: themeDark
    case .highContrast: themeHighContrast
    }
  }

  func name(ofConsent purpose: String) -> String {
    switch purpose {
    case "analytics": consentAnalytics
    case "diagnostics": consentDiagnostics
    case "marketing": consentMarketing
    default: purpose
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
