import BankScreens
import BankTestKit
import DomainAccount
import SandboxBank
import TestKit
import Testing

@testable import FeatureAccounts

/// The real repository, which counts how often a history is opened.
@MainActor
private final class CountingRepository: AccountRepository {
  private(set) var historyCount: Int = 0
  private let real: BankAccountRepository

  init(on phone: Phone) {
    real = BankAccountRepository(backend: phone.backend)
  }

  var accounts: LiveQuery<[Account]> { real.accounts }

  func history(of account: String) -> PagedQuery<Transaction> {
    historyCount += 1
    return real.history(of: account)
  }

  func transaction(_ id: String, of account: String) -> LiveQuery<Transaction> {
    real.transaction(id, of: account)
  }

  func details(of account: String) -> LiveQuery<AccountDetails> {
    real.details(of: account)
  }

  func rename(_ account: Account, to nickname: String?) -> Submission<Nothing> {
    real.rename(account, to: nickname)
  }
}

@MainActor
struct ManyAccountsTests {
  /// Reading every history at each signal would open each of them over 300 times.
  @Test func theHomeTileDoesNotReadEveryHistoryForEachThatIsSynced() async throws {
    let accountCount = 100
    let phone = try await Phone.signedIn()
    try phone.bank.openAccounts(accountCount, for: "demo")
    phone.feeds = BankAccountRepository.feeds
    let repository = CountingRepository(on: phone)
    let tile = AccountsCoordinator(repository: repository, exporter: phone.exporter).recentActivityTile()
    let app = ScreenProbe([], work: phone.work, time: phone.time)

    tile.model.appear(in: app)
    await phone.sync()
    await phone.work.settled()
    #expect(tile.render(app).actions.count { $0.id.hasPrefix("recent-") } == 4)
    #expect(repository.historyCount < 100 * accountCount)
    tile.model.close()
  }
}
