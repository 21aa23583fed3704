import BankKernel
import DomainAccount

/// A calendar month's spending by category, over all accounts.
@MainActor
struct SumSpendingUseCase {
  let repository: any AccountRepository

  /// - Parameter day: Any day of the month.
  func execute(monthOf day: Day, for accounts: [Account]) async throws(ServiceError) -> HistorySummary<[Spending]> {
    let first = day.adding(days: 1 - day.day)
    let last = first.adding(months: 1).adding(days: -1)
    let scope = ListScope(firstDay: first, lastDay: last)
    var transactions: [Transaction] = []
    var unreadableCount = 0
    for account in accounts {
      let candidates = repository.history(of: account.id).narrowed(to: scope)
      let history = candidates.filter { (first...last).contains($0.day) }
      try await history.scan { batch in
        transactions += batch.items
        unreadableCount += batch.unreadableCount
      }
    }
    do {
      let spendings = try Spending.of(transactions)
      return HistorySummary(value: spendings, unreadableCount: unreadableCount)
    } catch {
      throw .unreadableReply
    }
  }
}
