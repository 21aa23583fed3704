import FeatureKit

/// The entry point of Payments, and the only type that the app sees.
public struct PaymentsFeature: Feature {
  /// What the feature needs from the app. Add a protocol here, and pass its implementation in the wiring file.
  public struct Dependencies {
    public init() {}
  }

  public let id: String = "payments"
  public let flag: Flag = Flag("payments", isOnByDefault: true)
  public let tab: Tab? = Tab { PaymentsStrings(locale: $0).title }
  public let routes: [Route]

  public init(dependencies: Dependencies) {
    let repository = InMemoryPaymentsRepository()
    let loadItems = LoadPaymentsUseCase(repository: repository)
    routes = PaymentsCoordinator(loadItems: loadItems).routes
  }
}
