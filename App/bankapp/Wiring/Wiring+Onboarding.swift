import FeatureOnboarding

extension Wiring {
  func makeOnboarding() -> OnboardingFeature {
    OnboardingFeature(dependencies: .init())
  }
}
