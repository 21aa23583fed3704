import FeatureKit

/// The entry point of Notifications, and the only type that the app sees.
public struct NotificationsFeature: Feature {
  /// What the feature needs from the app. Add a protocol here, and pass its implementation in the wiring file.
  public struct Dependencies {
    public init() {}
  }

  public let id: String = "notifications"
  public let flag: Flag = Flag("notifications", isOnByDefault: true)
  public let tab: Tab? = Tab { NotificationsStrings(locale: $0).title }
  public let routes: [Route]

  public init(dependencies: Dependencies) {
    let repository = InMemoryNotificationsRepository()
    let loadItems = LoadNotificationsUseCase(repository: repository)
    routes = NotificationsCoordinator(loadItems: loadItems).routes
  }
}
