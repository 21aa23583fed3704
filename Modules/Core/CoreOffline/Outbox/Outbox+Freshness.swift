import Queries
import ServiceErrors

/// Tells the sync engine which feeds the writes may have left behind. A write is stored before it is sent, so this
/// holds with a full disk, and after a lock or a restart.
extension Outbox {
  func startReportingFreshness() {
    subscriptions = [
      Subscription(to: [store.changed]) { [unowned self] in reportFeedsInDoubt() },
      Subscription(to: [engine.stores.replaced]) { [unowned self] in reportUnsyncedFeeds() },
    ]
    reportFeedsInDoubt()
    reportUnsyncedFeeds()
  }

  /// Call it before the result is stored, so that its feeds are outdated by the time that they are no longer in doubt.
  func reportChanges(shownBy result: SendResult, of entry: OutboxEntry) {
    switch result {
    case .done(_, let changedFeeds, _):
      engine.noteChange(of: changedFeeds ?? feedsChanged(by: entry))
    case .refused(let error), .rejected(let error):
      // A conflict shows that someone else has changed them.
      if error == .conflict { engine.noteChange(of: feedsChanged(by: entry)) }
    case .voided, .needsCode, .unanswered:
      break
    }
  }

  private func reportFeedsInDoubt() {
    // A locked outbox cannot be read, and reports again when it opens.
    guard let entries = try? store.entries() else { return }
    let inDoubt = entries.filter { $0.isOpen && $0.mayHaveArrived }
    engine.setFeedsInDoubt(Set(inDoubt.flatMap(feedsChanged)))
  }

  private func reportUnsyncedFeeds() {
    guard let entries = try? store.entries() else { return }
    engine.noteChange(of: Set(entries.flatMap(\.staleFeeds)))
  }
}
