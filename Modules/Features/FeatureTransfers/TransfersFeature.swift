import FeatureKit

/// The entry point of Transfers, and the only type that the app sees.
public struct TransfersFeature: Feature {
  /// What the feature needs from the app. Add a protocol here, and pass its implementation in the wiring file.
  public struct Dependencies {
    public init() {}
  }

  public let id: String = "transfers"
  public let flag: Flag = Flag("transfers", isOnByDefault: true)
  public let tab: Tab? = Tab { TransfersStrings(locale: $0).title }
  public let routes: [Route]

  public init(dependencies: Dependencies) {
    let repository = InMemoryTransfersRepository()
    let loadItems = LoadTransfersUseCase(repository: repository)
    routes = TransfersCoordinator(loadItems: loadItems).routes
  }
}
