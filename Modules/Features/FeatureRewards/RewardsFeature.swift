import BankScreens
import CoreBackend
import DomainAccount

/// Points from card spending, offers, and redemption.
public struct RewardsFeature: Feature {
  public struct Dependencies {
    let backend: Backend
    let accounts: any AccountProviding

    public init(backend: Backend, accounts: any AccountProviding) {
      self.backend = backend
      self.accounts = accounts
    }
  }

  public let id: String = "rewards"
  public let flag: Flag = Flag("rewards", isOnByDefault: true)
  public let tab: Tab? = Tab(\RewardsStrings.title, .gift)
  public let feeds: [AnyFeed] = BankRewardsRepository.feeds
  public let neededFeeds: [String] = ["accounts"]
  public let operations: [OperationKind] = [
    OperationKind(RewardsOperation.redeem, \RewardsStrings.redeem),
    OperationKind(RewardsOperation.activate, \RewardsStrings.offer),
  ]
  public let routes: [Route]
  public let tiles: [@MainActor () -> Scene]

  public init(dependencies: Dependencies) {
    let repository = BankRewardsRepository(backend: dependencies.backend)
    let coordinator = RewardsCoordinator(repository: repository, accounts: dependencies.accounts)
    routes = coordinator.routes
    tiles = [coordinator.tile]
  }
}
