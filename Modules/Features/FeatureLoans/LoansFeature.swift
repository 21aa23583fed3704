import BankScreens
import CoreBackend
import DomainAccount

/// Schedules, overpayments and applications.
public struct LoansFeature: Feature {
  public struct Dependencies {
    let backend: Backend
    let accounts: any AccountProviding

    public init(backend: Backend, accounts: any AccountProviding) {
      self.backend = backend
      self.accounts = accounts
    }
  }

  public let id: String = "loans"
  public let flag: Flag = Flag("loans", isOnByDefault: true)
  public let tab: Tab? = Tab(\LoansStrings.title, .loan)
  public let feeds: [AnyFeed] = BankLoanRepository.feeds
  public let neededFeeds: [String] = ["accounts"]
  public let operations: [OperationKind] = [
    OperationKind(LoanOperation.repay, \LoansStrings.repay),
    OperationKind(LoanOperation.apply, \LoansStrings.application),
    OperationKind(LoanOperation.accept, \LoansStrings.agreement),
  ]
  public let routes: [Route]

  public init(dependencies: Dependencies) {
    let coordinator = LoansCoordinator(
      repository: BankLoanRepository(backend: dependencies.backend),
      accounts: dependencies.accounts)
    routes = coordinator.routes
  }
}
