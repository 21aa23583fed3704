import FeatureKit

/// The entry point of Loans, and the only type that the app sees.
public struct LoansFeature: Feature {
  /// What the feature needs from the app. Add a protocol here, and pass its implementation in the wiring file.
  public struct Dependencies {
    public init() {}
  }

  public let id: String = "loans"
  public let flag: Flag = Flag("loans", isOnByDefault: true)
  public let tab: Tab? = Tab { LoansStrings(locale: $0).title }
  public let routes: [Route]

  public init(dependencies: Dependencies) {
    let repository = InMemoryLoansRepository()
    let loadItems = LoadLoansUseCase(repository: repository)
    routes = LoansCoordinator(loadItems: loadItems).routes
  }
}
