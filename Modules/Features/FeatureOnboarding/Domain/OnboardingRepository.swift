enum OnboardingFailure: Error, Equatable {
  case unreadable
}

protocol OnboardingRepository: Sendable {
  func items() async throws(OnboardingFailure) -> [OnboardingItem]
}
