import BankScreens
import CoreBackend
import DomainAccount

/// Holdings, prices, and trades on a quote.
public struct InvestmentsFeature: Feature {
  public struct Dependencies {
    let backend: Backend
    let accounts: any AccountProviding

    public init(backend: Backend, accounts: any AccountProviding) {
      self.backend = backend
      self.accounts = accounts
    }
  }

  public let id: String = "investments"
  public let flag: Flag = Flag("investments", isOnByDefault: true)
  public let tab: Tab? = Tab(\InvestmentsStrings.title, .chart)
  public let feeds: [AnyFeed] = BankInvestmentRepository.feeds
  public let neededFeeds: [String] = ["accounts"]
  public let operations: [OperationKind] = [OperationKind(InvestmentOperation.trade, \InvestmentsStrings.order)]
  public let routes: [Route]
  public let tiles: [@MainActor () -> Scene]

  public init(dependencies: Dependencies) {
    let coordinator = InvestmentsCoordinator(
      repository: BankInvestmentRepository(backend: dependencies.backend),
      accounts: dependencies.accounts)
    routes = coordinator.routes
    tiles = [coordinator.tile]
  }
}
