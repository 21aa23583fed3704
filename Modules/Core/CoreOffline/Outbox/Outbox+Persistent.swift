import CoreAPI
import Operations
import Primitives
import Queries
import ServiceErrors

/// Sends the writes that only a success ends, such as the withdrawal of a consent.
///
/// Such a write is safe to repeat, so its outcome is never unknown. It stays queued, and is the same in both dialects.
extension Outbox {
  /// A bank that answers every write with a 202 is believed after this many.
  private static let mostAcceptances: Int = 6

  /// Makes one attempt, and schedules the next unless the bank has carried it out. Call it on the `queue`.
  ///
  /// - Parameter endsIfAccepted: Whether a 202 is enough, as it is when a later write is about to replace this one.
  func sendPersistent(
    _ entry: OutboxEntry, retry: APIRequest.RetryPolicy, endsIfAccepted: Bool = false
  ) async -> SendResult {
    let attempt: OutboxSender.Attempt
    if let failure = await closeWrites(before: entry) {
      attempt = OutboxSender.Attempt(
        result: .unanswered(failure), isInDoubt: false, retryAfter: nil, sessionGeneration: nil)
    } else {
      attempt = await sender.send(entry, retry: retry)
    }

    let acceptances = (entry.acceptances ?? 0) + 1
    if case .done(_, _, true) = attempt.result, !endsIfAccepted, acceptances < Self.mostAcceptances {
      // The bank has not carried it out yet, so it goes on holding here. The same key would only get the 202 again.
      store.updateOrLog(entry.key) { stored in
        stored.acceptances = acceptances
        stored.replacementKey = makeKey()
        stored.failures += 1
        scheduleRetry(of: &stored, after: attempt)
      }
      return .unanswered(.bankUnavailable)
    }

    if case .done(let receipt, let namedFeeds, _) = attempt.result {
      // It lies over the cache until these are synced, so its own feeds count even if the bank names none.
      let feeds = feedsChanged(by: entry).union(namedFeeds ?? [])
      recordIfFinal(.done(receipt: receipt, changedFeeds: feeds), for: entry)
    } else {
      store.updateOrLog(entry.key) { recordFailure(attempt, in: &$0) }
    }
    return attempt.result
  }

  /// Sends a persistent write now, so that a later write to its object can follow. Returns why it is still open.
  func deliverPersistent(_ entry: OutboxEntry) async -> ServiceError? {
    // Retry-After holds even when the customer asks.
    guard !entry.isWaiting(at: time.now, .now) else { return .bankUnavailable }
    switch await sendPersistent(entry, retry: .userInitiated, endsIfAccepted: true) {
    case .done: return nil
    case .voided: return .notDelivered
    case .refused(let error), .rejected(let error), .needsCode(let error), .unanswered(let error): return error
    }
  }

  /// An earlier write to the same object could otherwise arrive later, and undo this one.
  private func closeWrites(before entry: OutboxEntry) async -> ServiceError? {
    guard let object = entry.object else { return nil }
    let earlier = store.readableEntries().filter { $0.isOpen && $0.object == object && $0.rank < entry.rank }
    for key in earlier.map(\.key) {
      if keysInUse.contains(key) { return .bankUnavailable }
      if let failure = await close(key) { return failure }
    }
    return nil
  }

  /// A bank that has stored a refusal gives it again for the same key, so the next attempt needs a new one.
  private func recordFailure(_ attempt: OutboxSender.Attempt, in entry: inout OutboxEntry) {
    switch attempt.result {
    case .refused(let error):
      entry.lastRefusal = error
      entry.replacementKey = makeKey()
    case .voided:
      entry.replacementKey = makeKey()
    case .rejected(let error), .needsCode(let error):
      entry.lastRefusal = error
      // A bank that replays does not say whether it has stored the refusal.
      if sender.resolver.remedy(for: entry) == .resend { entry.replacementKey = makeKey() }
    case .done, .unanswered:
      return scheduleRetry(of: &entry, after: attempt)
    }
    // Refusals make the wait grow too.
    entry.failures += 1
    scheduleRetry(of: &entry, after: attempt)
  }
}
