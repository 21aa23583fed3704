import CoreAPI
import Foundation
import Operations
import Primitives
import Queries
import ServiceErrors

/// What becomes of an entry that may have arrived, and has no result.
extension Outbox {
  /// An entry that cannot have arrived needs no help from the bank, and so counts as `settle` at any bank.
  func remedy(for entry: OutboxEntry) -> PendingOperation.Remedy {
    guard entry.mayHaveArrived, !entry.state.hasEnded else { return .settle }
    let hasKeyExpired = entry.keyMayHaveExpired(at: time.now, keyLifetime: sender.resolver.keyLifetime)
    return entry.isOpen && !hasKeyExpired ? sender.resolver.remedy(for: entry) : .checkHistory
  }

  /// Whether background work may resolve the entry. Settling never moves money, so it is always allowed.
  /// Resending may move money, so it is allowed only in the session in which the customer asked for it.
  func mayResolveInBackground(_ entry: OutboxEntry) -> Bool {
    guard remedy(for: entry) == .resend else { return true }
    guard let session = resendSessions[entry.key] else { return false }
    return session == sender.sessionGeneration && entry.hasRetriesLeft
  }

  /// Stops sending an entry. If it cannot have reached the bank, it fails for this reason.
  /// Otherwise its outcome is unknown, and is resolved at once if doing so cannot move money.
  @discardableResult
  func withdraw(_ key: String, because reason: ServiceError, retry: APIRequest.RetryPolicy) async -> SendResult {
    guard var entry = store[key] else { return .unanswered(.signInNeeded) }
    guard entry.mayHaveArrived else {
      // A queued entry that is still on disk could be sent later, so it has failed only once that is stored.
      let failure = store.updateOrLog(key) { $0.end(as: .failed(reason)) }
      return failure.map(SendResult.unanswered) ?? .refused(reason)
    }

    entry.reasonIfVoid = reason
    let failure = store.updateOrLog(key) { stored in
      guard stored.isOpen else { return }
      stored.state = .unknown
      stored.reasonIfVoid = reason
      stored.nextAttempt = time.now + Self.firstRetryDelay
    }
    switch remedy(for: entry) {
    case .settle:
      let result = await sender.resolve(entry, retry: retry).result
      recordIfFinal(result, for: entry)
      return result == .voided ? .refused(reason) : result
    case .resend:
      return .unanswered(failure ?? .bankUnavailable)
    case .checkHistory:
      return .unanswered(giveUp(entry) ?? reason)
    }
  }

  /// Tries to learn how an entry of unknown outcome ended. At a bank that replays, this may pay now.
  @discardableResult
  func resolve(_ key: String, stepUpToken: Secret? = nil, retry: APIRequest.RetryPolicy) async -> SendResult {
    guard let entry = store[key] else { return .unanswered(.signInNeeded) }
    guard remedy(for: entry) == .resend else {
      return await withdraw(key, because: entry.reasonIfVoid, retry: retry)
    }
    // Retry-After holds even when the customer asks.
    guard !entry.isWaiting(at: time.now, .now) else { return .unanswered(.bankUnavailable) }
    let attempt = await sender.resolve(entry, stepUpToken: stepUpToken, retry: retry)
    if recordIfFinal(attempt.result, for: entry) { return attempt.result }

    recordUnresolved(attempt, of: key)
    // The same bytes would only be turned away again.
    if attempt.result.rejection != nil { resendSessions[key] = nil }
    return attempt.result
  }

  /// Lets the background send an entry again until the app locks, unless the bank has turned it away.
  func allowResending(_ key: String, after attempt: OutboxSender.Attempt) {
    guard let entry = store[key], remedy(for: entry) == .resend else { return }
    recordUnresolved(attempt, of: key)
    if attempt.result.rejection == nil { resendSessions[key] = attempt.sessionGeneration }
  }

  /// Stores that an entry is never sent again, so that no change of the clock or the profile can bring it back.
  /// Its feeds are synced, since the customer is about to look there. Returns why it could not be stored.
  @discardableResult
  func giveUp(_ entry: OutboxEntry) -> ServiceError? {
    resendSessions[entry.key] = nil
    let feeds = feedsChanged(by: entry)
    if entry.isOpen { engine.noteChange(of: feeds) }
    return store.updateOrLog(entry.key) { $0.giveUp(changedFeeds: feeds) }
  }

  private func recordUnresolved(_ attempt: OutboxSender.Attempt, of key: String) {
    store.updateOrLog(key) { stored in
      scheduleRetry(of: &stored, after: attempt)
      stored.lastRefusal = attempt.result.rejection ?? stored.lastRefusal
    }
  }
}
