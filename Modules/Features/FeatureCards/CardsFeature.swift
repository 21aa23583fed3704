import FeatureKit

/// The entry point of Cards, and the only type that the app sees.
public struct CardsFeature: Feature {
  /// What the feature needs from the app. Add a protocol here, and pass its implementation in the wiring file.
  public struct Dependencies {
    public init() {}
  }

  public let id: String = "cards"
  public let flag: Flag = Flag("cards", isOnByDefault: true)
  public let tab: Tab? = Tab { CardsStrings(locale: $0).title }
  public let routes: [Route]

  public init(dependencies: Dependencies) {
    let repository = InMemoryCardsRepository()
    let loadItems = LoadCardsUseCase(repository: repository)
    routes = CardsCoordinator(loadItems: loadItems).routes
  }
}
