import CoreBackend
import Foundation
import Operations
import Primitives
import Queries
import ServiceErrors

/// One write, as the outbox stores it. The property names are part of the stored format.
struct OutboxEntry: Codable, Sendable {
  static let table: String = "outbox"
  static let longestRetryDelay: TimeInterval = .minutes(10)
  private static let longestRetryAfter: TimeInterval = .days(1)

  /// The idempotency key.
  let key: String
  let request: WriteRequest
  let label: OperationLabel
  let createdAt: Date
  /// Nil for a write that may not wait for the network.
  let lane: String?
  let expiresAt: Date?
  /// Its place in the outbox. Older entries have lower ranks.
  var rank: Int64 = 0
  var state: PendingOperation.State
  /// Set before each send, and cleared only when it is certain that nothing was sent.
  var mayHaveArrived: Bool = false
  var failures: Int = 0
  var nextAttempt: Date?
  /// From the bank's Retry-After, which holds even when the person asks to send now.
  var quietUntil: Date?
  /// The error to show if settling finds that the bank never carried it out.
  var reasonIfVoid: ServiceError = .notDelivered
  /// The feeds that the bank changed for it, until they have been synced.
  var staleFeeds: Set<String> = []
  /// Whether the person has been shown its result.
  var isSeen: Bool = false

  init(_ write: Write<some Any>, key: String, at now: Date) {
    self.key = key
    request = write.request
    label = write.label
    createdAt = now
    lane = write.queueing?.lane
    expiresAt = write.queueing.map { now + $0.lifetime }
    state = write.queueing == nil ? .unknown : .queued
  }

  /// Whether nothing is left to do, so that it can be removed.
  var isFinished: Bool { state.hasEnded && isSeen && staleFeeds.isEmpty }

  /// Whether screens should apply it on top of the cache, which does not show it yet.
  var overlaysCache: Bool { !state.hasEnded || (state == .done && !staleFeeds.isEmpty) }

  var pendingOperation: PendingOperation {
    PendingOperation(id: key, kind: request.kind, label: label, createdAt: createdAt, state: state)
  }

  func hasExpired(at now: Date) -> Bool {
    guard state == .queued, let expiresAt else { return false }
    return expiresAt <= now
  }

  /// Whether it is too early for the next attempt.
  func isWaiting(at now: Date, _ urgency: Refresh) -> Bool {
    // A wait that is longer than the outbox ever sets comes from a clock that has moved back, and is ignored.
    func isAhead(_ date: Date?, byAtMost longest: TimeInterval) -> Bool {
      guard let date else { return false }
      return date > now && date <= now + longest
    }
    if isAhead(quietUntil, byAtMost: Self.longestRetryAfter) { return true }
    return urgency == .ifStale && isAhead(nextAttempt, byAtMost: Self.longestRetryDelay)
  }

  /// The first result stays: an entry that has ended is not changed.
  mutating func end(as finalState: PendingOperation.State, changedFeeds: Set<String> = []) {
    guard !state.hasEnded else { return }
    state = finalState
    staleFeeds = changedFeeds
    // A saved preference is left out of the pending list. A payment and any failure stay until they are dismissed.
    let isPreference = lane != nil && label.figure == nil
    isSeen = finalState == .done && isPreference
  }

  /// An entry that has not ended stays in the pending list.
  mutating func markSeen() {
    isSeen = state.hasEnded
  }
}
