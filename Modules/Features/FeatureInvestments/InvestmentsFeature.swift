import FeatureKit

/// The entry point of Investments, and the only type that the app sees.
public struct InvestmentsFeature: Feature {
  /// What the feature needs from the app. Add a protocol here, and pass its implementation in the wiring file.
  public struct Dependencies {
    public init() {}
  }

  public let id: String = "investments"
  public let flag: Flag = Flag("investments", isOnByDefault: true)
  public let tab: Tab? = Tab { InvestmentsStrings(locale: $0).title }
  public let routes: [Route]

  public init(dependencies: Dependencies) {
    let repository = InMemoryInvestmentsRepository()
    let loadItems = LoadInvestmentsUseCase(repository: repository)
    routes = InvestmentsCoordinator(loadItems: loadItems).routes
  }
}
