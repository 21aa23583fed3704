import CoreBackend
import DomainAccount
import SharedKernel

enum AccountOperation: String {
  case rename = "accounts.rename"
}

struct BankAccountRepository: AccountRepository {
  private struct Naming: Codable {
    let nickname: String?
  }

  static let feeds: [AnyFeed] = [accountFeed.withChildren(historyFeed)]
  private static let accountFeed: Feed<Account> = Feed("accounts", freshness: .minutes(5))

  let backend: Backend

  var accounts: LiveQuery<[Account]> {
    backend.list(Self.accountFeed).overlaid(with: backend.edits(AccountOperation.rename, as: Naming.self)) {
      $0.nickname = $1.body.nickname
    }
  }

  func history(of account: String) -> PagedQuery<Transaction> { backend.paged(Self.historyFeed(account)) }

  func transaction(_ id: String, of account: String) -> LiveQuery<Transaction> {
    backend.item(id, in: Self.historyFeed(account))
  }

  func rename(_ account: Account, to nickname: String?) -> Submission<Nothing> {
    backend.submission(
      Write(
        AccountOperation.rename, "PUT", ["accounts", account.id, "nickname"], body: Naming(nickname: nickname),
        label: OperationLabel(nickname)
      ).queued(in: account.id))
  }

  private nonisolated static func historyFeed(_ account: String) -> Feed<Transaction> {
    Feed("transactions." + account, freshness: .minutes(15))
  }
}
