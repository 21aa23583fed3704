/// Holds what it is given, which in the app is nothing. Replace it with the feature's real source of data.
struct InMemoryOnboardingRepository: OnboardingRepository {
  var stored: [OnboardingItem] = []

  func items() -> [OnboardingItem] { stored }
}
