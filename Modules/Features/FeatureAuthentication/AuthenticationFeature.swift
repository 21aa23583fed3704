import FeatureKit

/// The entry point of Authentication, and the only type that the app sees.
public struct AuthenticationFeature: Feature {
  /// What the feature needs from the app. Add a protocol here, and pass its implementation in the wiring file.
  public struct Dependencies {
    public init() {}
  }

  public let id: String = "authentication"
  public let flag: Flag = Flag("authentication", isOnByDefault: true)
  public let tab: Tab? = Tab { AuthenticationStrings(locale: $0).title }
  public let routes: [Route]

  public init(dependencies: Dependencies) {
    let repository = InMemoryAuthenticationRepository()
    let loadItems = LoadAuthenticationUseCase(repository: repository)
    routes = AuthenticationCoordinator(loadItems: loadItems).routes
  }
}
