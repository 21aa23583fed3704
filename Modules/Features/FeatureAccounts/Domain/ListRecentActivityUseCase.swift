import BankKernel
import DomainAccount

/// The latest transactions of all accounts together, newest first.
@MainActor
struct ListRecentActivityUseCase {
  private static let count: Int = 4

  let repository: any AccountRepository

  func execute(for accounts: [Account]) async throws(ServiceError) -> HistorySummary<[AccountActivity]> {
    var activity: [AccountActivity] = []
    var unreadableCount = 0
    for account in accounts {
      let history = repository.history(of: account.id)
      let page = try await history.page(nil, Self.count) { _ in true }
      activity += page.items.map { AccountActivity(account: account, transaction: $0) }
      unreadableCount += page.unreadableCount
    }
    // The sort is stable, so within one day each account keeps its order.
    activity.sort { $0.transaction.day > $1.transaction.day }
    let latest = Array(activity.prefix(Self.count))
    return HistorySummary(value: latest, unreadableCount: unreadableCount)
  }
}
