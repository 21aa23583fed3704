import FeatureKit

/// The entry point of Rewards, and the only type that the app sees.
public struct RewardsFeature: Feature {
  /// What the feature needs from the app. Add a protocol here, and pass its implementation in the wiring file.
  public struct Dependencies {
    public init() {}
  }

  public let id: String = "rewards"
  public let flag: Flag = Flag("rewards", isOnByDefault: true)
  public let tab: Tab? = Tab { RewardsStrings(locale: $0).title }
  public let routes: [Route]

  public init(dependencies: Dependencies) {
    let repository = InMemoryRewardsRepository()
    let loadItems = LoadRewardsUseCase(repository: repository)
    routes = RewardsCoordinator(loadItems: loadItems).routes
  }
}
