import BankScreens
import CoreBackend
import DomainAccount

/// Help, chat and disputes.
public struct SupportFeature: Feature {
  public struct Dependencies {
    let backend: Backend
    let transactions: any TransactionProviding

    public init(backend: Backend, transactions: any TransactionProviding) {
      self.backend = backend
      self.transactions = transactions
    }
  }

  public let id: String = "support"
  public let flag: Flag = Flag("support", isOnByDefault: true)
  public let tab: Tab? = Tab(\SupportStrings.title, .help)
  public let feeds: [AnyFeed] = BankSupportRepository.feeds
  public let neededFeeds: [String] = ["accounts"]
  public let operations: [OperationKind] = [
    OperationKind(SupportOperation.message, \SupportStrings.message),
    OperationKind(SupportOperation.dispute, \SupportStrings.dispute),
    OperationKind(SupportOperation.escalate, \SupportStrings.escalate),
  ]
  public let routes: [Route]

  public init(dependencies: Dependencies) {
    let repository = BankSupportRepository(backend: dependencies.backend)
    routes = SupportCoordinator(repository: repository, transactions: dependencies.transactions).routes
  }
}
