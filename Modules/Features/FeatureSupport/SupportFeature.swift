import FeatureKit

/// The entry point of Support, and the only type that the app sees.
public struct SupportFeature: Feature {
  /// What the feature needs from the app. Add a protocol here, and pass its implementation in the wiring file.
  public struct Dependencies {
    public init() {}
  }

  public let id: String = "support"
  public let flag: Flag = Flag("support", isOnByDefault: true)
  public let tab: Tab? = Tab { SupportStrings(locale: $0).title }
  public let routes: [Route]

  public init(dependencies: Dependencies) {
    let repository = InMemorySupportRepository()
    let loadItems = LoadSupportUseCase(repository: repository)
    routes = SupportCoordinator(loadItems: loadItems).routes
  }
}
