import BankScreens
import CoreBackend

/// Cards and their controls.
public struct CardsFeature: Feature {
  public struct Dependencies {
    let backend: Backend

    public init(backend: Backend) {
      self.backend = backend
    }
  }

  public let id: String = "cards"
  public let flag: Flag = Flag("cards", isOnByDefault: true)
  public let tab: Tab? = Tab(\CardsStrings.title, .card, isPrimary: true)
  public let feeds: [AnyFeed] = [BankCardRepository.feed.any]
  public let operations: [OperationKind] = [
    OperationKind(CardOperation.order, \CardsStrings.order),
    OperationKind(CardOperation.activation, \CardsStrings.activate),
    OperationKind(CardOperation.activationCode, \CardsStrings.newCode),
    OperationKind(CardOperation.freeze, \CardsStrings.freezing),
    OperationKind(CardOperation.limits, \CardsStrings.limits),
    OperationKind(CardOperation.pin, \CardsStrings.changePIN),
    OperationKind(CardOperation.loss, \CardsStrings.reportLost),
  ]
  public let routes: [Route]

  public init(dependencies: Dependencies) {
    let repository = BankCardRepository(backend: dependencies.backend)
    routes = CardsCoordinator(repository: repository).routes
  }
}
