import CoreAssembly
import FeatureOnboarding

extension Wiring {
  func makeOnboarding() -> OnboardingFeature {
    let dependencies = OnboardingFeature.Dependencies(
      backend: services.backend,
      home: services.valueStorage,
      entropy: services.environment.entropy
    )
    return OnboardingFeature(dependencies: dependencies)
  }
}
