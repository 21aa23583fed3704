import BankKernel
import DomainAccount
import DomainMoney
import Foundation

/// An account's balance at the start of a day. It counts back from today's balance, since a bank's history need not
/// reach back to the account's first day.
@MainActor
struct FindOpeningBalanceUseCase {
  /// A sync fetches the accounts just before their histories. After a longer gap, a history may have a payment that
  /// the balance lacks.
  private static let longestGap: TimeInterval = 60

  let repository: any AccountRepository

  /// Nil if a transaction cannot be counted, or if the balance and the history may not match.
  /// - Parameter first: Nil is the start of the history.
  func execute(of account: Account, on first: Day?) async throws(ServiceError) -> Money? {
    // The history may have been fetched after the balance. If this fails, the stored copies are judged by their age.
    _ = await repository.accounts.refresh(.now)
    var current = try matchingBalance(of: account.id)
    let candidates = repository.history(of: account.id).narrowed(to: ListScope(firstDay: first))
    let history = candidates.filter { $0.day >= first ?? $0.day }
    var change: Money? = .zero(account.currency)
    var isFirstBatch = true
    try await history.scan { (batch) throws(ServiceError) in
      // A sync may have run before the scan, but none runs during it.
      if isFirstBatch { current = try matchingBalance(of: account.id) }
      isFirstBatch = false
      if batch.unreadableCount > 0 { change = nil }
      for transaction in batch.items { change = change?.afterBooking(transaction) }
    }
    guard let current, let change else { return nil }
    return try? current.subtracting(change)
  }

  /// The account's balance, if it is from the same sync as its history.
  private func matchingBalance(of id: String) throws(ServiceError) -> Money? {
    guard let account = try repository.accounts.item(id).read(), !account.isOutdated,
      let history = try repository.history(of: id).status.read(), !history.isOutdated
    else { return nil }
    if let balanceTime = account.fetchedAt, let historyTime = history.fetchedAt,
      historyTime.timeIntervalSince(balanceTime) > Self.longestGap
    {
      return nil
    }
    return account.value.balance
  }
}
