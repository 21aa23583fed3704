import BankKernel
import DomainAccount

/// A calendar month's spending by category, over all accounts.
@MainActor
struct SumSpendingUseCase {
  let repository: any AccountRepository

  /// - Parameter day: Any day of the month.
  func execute(monthOf day: Day, for accounts: [Account]) async throws(ServiceError) -> [Spending] {
    let first = day.adding(days: 1 - day.day)
    let last = first.adding(months: 1).adding(days: -1)
    var transactions: [Transaction] = []
    for account in accounts {
      let history = repository.history(of: account.id).narrowed(to: ListScope(firstDay: first, lastDay: last)).filter {
        (first...last).contains($0.day)
      }
      try await history.scan { transactions += $0.items }
    }
    do {
      return try Spending.of(transactions)
    } catch {
      throw .unreadableReply
    }
  }
}
