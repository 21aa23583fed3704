import CoreDI
import FeatureOnboarding

extension Wiring {
  func makeOnboarding() -> OnboardingFeature {
    OnboardingFeature(
      dependencies: .init(
        backend: services.backend, home: services.environment.home, entropy: services.environment.entropy))
  }
}
