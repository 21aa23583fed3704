import FeatureKit

/// The entry point of Accounts, and the only type that the app sees.
public struct AccountsFeature: Feature {
  /// What the feature needs from the app. Add a protocol here, and pass its implementation in the wiring file.
  public struct Dependencies {
    public init() {}
  }

  public let id: String = "accounts"
  public let flag: Flag = Flag("accounts", isOnByDefault: true)
  public let tab: Tab? = Tab { AccountsStrings(locale: $0).title }
  public let routes: [Route]

  public init(dependencies: Dependencies) {
    let repository = InMemoryAccountsRepository()
    let loadItems = LoadAccountsUseCase(repository: repository)
    routes = AccountsCoordinator(loadItems: loadItems).routes
  }
}
