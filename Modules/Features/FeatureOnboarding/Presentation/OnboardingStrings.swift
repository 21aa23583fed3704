import BankKernel

extension OnboardingStrings: CatalogStrings {}

extension OnboardingProblem: Explainable {
  func explanation(_ locale: LocaleID) -> String {
    let strings = OnboardingStrings(locale: locale)
    return switch self {
    case .notAUsername: strings.onboardingProblemNotAUsername
    case .notACountry: strings.onboardingProblemNotACountry
    case .notBornYet: strings.onboardingProblemNotBornYet
    }
  }
}
