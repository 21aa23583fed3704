import FeatureKit

/// The entry point of Onboarding, and the only type that the app sees.
public struct OnboardingFeature: Feature {
  /// What the feature needs from the app. Add a protocol here, and pass its implementation in the wiring file.
  public struct Dependencies {
    public init() {}
  }

  public let id: String = "onboarding"
  public let flag: Flag = Flag("onboarding", isOnByDefault: true)
  public let tab: Tab? = Tab { OnboardingStrings(locale: $0).title }
  public let routes: [Route]

  public init(dependencies: Dependencies) {
    let repository = InMemoryOnboardingRepository()
    let loadItems = LoadOnboardingUseCase(repository: repository)
    routes = OnboardingCoordinator(loadItems: loadItems).routes
  }
}
