import FeatureKit

/// The entry point of Settings, and the only type that the app sees.
public struct SettingsFeature: Feature {
  /// What the feature needs from the app. Add a protocol here, and pass its implementation in the wiring file.
  public struct Dependencies {
    public init() {}
  }

  public let id: String = "settings"
  public let flag: Flag = Flag("settings", isOnByDefault: true)
  public let tab: Tab? = Tab { SettingsStrings(locale: $0).title }
  public let routes: [Route]

  public init(dependencies: Dependencies) {
    let repository = InMemorySettingsRepository()
    let loadItems = LoadSettingsUseCase(repository: repository)
    routes = SettingsCoordinator(loadItems: loadItems).routes
  }
}
