import BankScreens
import CoreBackend
import DomainAccount

/// Balances and history. It also provides both to the features that need them.
public struct AccountsFeature: Feature {
  public struct Dependencies {
    let backend: Backend
    let exporter: any Exporting
    let workbooks: (any WorkbookMaking)?

    /// - Parameter workbooks: Nil offers a statement only as CSV.
    public init(backend: Backend, exporter: any Exporting, workbooks: (any WorkbookMaking)? = nil) {
      self.backend = backend
      self.exporter = exporter
      self.workbooks = workbooks
    }
  }

  public let id: String = "accounts"
  public let flag: Flag = Flag("accounts", isOnByDefault: true)
  public let tab: Tab? = Tab(\AccountsStrings.title, .wallet, isPrimary: true)
  public let feeds: [AnyFeed] = BankAccountRepository.feeds
  public let operations: [OperationKind] = [OperationKind(AccountOperation.rename, \AccountsStrings.nickname)]
  public let routes: [Route]
  public let tiles: [@MainActor () -> Scene]
  /// What the app hands to other features.
  public let provider: any AccountProviding & TransactionProviding

  public init(dependencies: Dependencies) {
    let repository = BankAccountRepository(backend: dependencies.backend)
    let coordinator = AccountsCoordinator(
      repository: repository,
      exporter: dependencies.exporter,
      workbooks: dependencies.workbooks)
    routes = coordinator.routes
    tiles = [coordinator.tile, coordinator.recentActivityTile]
    provider = repository
  }
}
