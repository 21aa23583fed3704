enum OnboardingProblem: Error {
  case notAUsername
  case notACountry
  case notBornYet
}
