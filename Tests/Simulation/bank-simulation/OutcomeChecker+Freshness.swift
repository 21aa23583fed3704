import BankTestKit
import CoreAuth
import CoreBackend
import CoreOffline
import DomainAccount
import DomainMoney
import Operations
import Queries
import SessionModel
import TestKit

/// After a write, no figure that is behind the bank's is shown as fresh.
extension OutcomeChecker {
  /// It looks at the account that gets every payment. Nothing leaves that account, so its balance only rises.
  func checkFreshness() throws {
    guard phone.session.state == .active else { return }
    let payments = try paymentsThatTheAppFollows()
    let account = try phone.atBank(CachedAccounts.feed)[1]
    let history = CachedAccounts.history(account.id)
    let atBank = try phone.atBank(history)
    guard let latest = atBank.lastIndex(where: { payments.contains($0.amount.decimalString) }) else { return }
    let amount = atBank[latest].amount

    let laterCredits = atBank[(latest + 1)...].map(\.amount.minorUnits).reduce(0, +)
    let balanceAfterPayment = account.balance.minorUnits - laterCredits
    let shownAccount = try shownAsFresh(CachedAccounts.feed)?.first { $0.id == account.id }
    if let shownAccount, shownAccount.balance.minorUnits < balanceAfterPayment {
      throw Mismatch("a balance that lacks \(amount.decimalString) is shown as fresh")
    }
    if let shownHistory = try shownAsFresh(history), !shownHistory.contains(where: { $0.amount == amount }) {
      throw Mismatch("a history that lacks \(amount.decimalString) is shown as fresh")
    }
  }

  /// The posted payments, but for those that were given up. Their request may arrive after the app's last fetch.
  private func paymentsThatTheAppFollows() throws -> Set<String> {
    let listed = try phone.outbox.unfinished.read()?.value ?? []
    let givenUp = listed.filter { Status($0) == .unresolved }.compactMap(\.label.figure)
    let posted = try postedAmounts().filter { shown[$0] != .unresolved }
    return Set(posted).subtracting(givenUp)
  }

  private func shownAsFresh<Item>(_ feed: Feed<Item>) throws -> [Item]? {
    guard let cached = try phone.backend.list(feed).read(), !cached.isOutdated, !cached.isInDoubt else { return nil }
    return cached.value
  }
}
