import CoreBackend
import Foundation
import SharedKernel

/// One write, as the outbox stores it.
struct OutboxEntry: Codable, Sendable {
  static let table: String = "outbox"

  let key: String
  let request: WriteRequest
  let label: OperationLabel
  let createdAt: Date
  let lane: String?
  let expiresAt: Date?
  var rank: Int64 = 0
  var state: PendingOperation.State
  /// Set before each send, and cleared only when it is certain that nothing went out.
  var mayHaveArrived: Bool = false
  var failures: Int = 0
  var nextAttempt: Date?
  /// From the bank's Retry-After, which holds even when the person asks.
  var quietUntil: Date?
  /// What to call it if settling finds that the bank never did it.
  var reasonIfVoid: ServiceError = .notDelivered
  /// The feeds that the bank changed for it, until the cache has caught up.
  var staleFeeds: Set<String> = []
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

  var isFinished: Bool { state.hasEnded && isSeen && staleFeeds.isEmpty }
  var overlaysCache: Bool { !state.hasEnded || (state == .done && !staleFeeds.isEmpty) }

  var pending: PendingOperation {
    PendingOperation(id: key, kind: request.kind, label: label, createdAt: createdAt, state: state)
  }
}
