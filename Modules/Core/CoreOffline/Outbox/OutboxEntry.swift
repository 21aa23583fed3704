import CoreBackend
import Foundation
import Operations
import Primitives
import Queries
import ServiceErrors

/// One write, as the outbox stores it. The property names are part of the stored format,
/// and a new property must be optional.
struct OutboxEntry: Codable, Sendable {
  static let table: String = "outbox"
  static let longestRetryDelay: TimeInterval = .minutes(10)
  private static let longestRetryAfter: TimeInterval = .days(1)
  private static let maximumRetries: Int = 5
  /// Covers a request's time on its way, with its retries, and a clock that is only being corrected.
  private static let keyLifetimeMargin: TimeInterval = .minutes(5)

  /// The idempotency key.
  let key: String
  /// The key that a persistent write is sent under, once the bank has refused an earlier one.
  var replacementKey: String?
  var request: WriteRequest
  let label: OperationLabel
  let createdAt: Date
  /// Nil for a write that may not wait for the network.
  private(set) var lane: String?
  let expiresAt: Date?
  /// True for a write that is sent until the bank has it. Read it through `isPersistent`.
  private var persists: Bool?
  /// The feeds to sync afterwards, if the bank does not name them. Nil means all feeds.
  let declaredFeeds: Set<String>?
  /// What the customer asked for. Two entries with the same intent are duplicates.
  let intent: [String]?
  /// What its success means. Nil if an earlier release stored it.
  private(set) var completion: PendingOperation.Completion?
  /// The object that the write overwrites. Read it through `object`.
  private let overwrites: String?
  /// Its place in the outbox. Older entries have lower ranks.
  var rank: Int64 = 0
  var state: PendingOperation.State
  /// Set before each send, and cleared only when it is certain that nothing was sent.
  var mayHaveArrived: Bool = false
  /// When the first attempt that may have arrived was sent.
  private var firstSentAt: Date?
  /// How long the bank remembered keys at that time. Nil if for ever.
  private var keyLifetime: TimeInterval?
  /// True once it is never sent or asked about again, though its outcome is unknown.
  private(set) var isGivenUp: Bool?
  var lastRefusal: ServiceError?
  /// How often the bank has answered a persistent write with a 202.
  var acceptances: Int?
  /// The body of the bank's success, for a screen that still waits for it.
  private(set) var receipt: Data?
  var failures: Int = 0
  /// How many attempts could not reach a bank that had just answered. They lengthen the wait, and use no retry.
  var lostConnections: Int?
  var nextAttempt: Date?
  /// From the bank's Retry-After, which holds even when the customer asks to send now.
  var quietUntil: Date?
  /// The error to show if settling finds that the bank never carried it out.
  var reasonIfVoid: ServiceError = .notDelivered
  /// The feeds that the bank changed for it, until they have been synced.
  var staleFeeds: Set<String> = []
  /// Whether the customer has been shown its result.
  var isSeen: Bool = false

  init(_ write: Write<some Any>, key: String, at now: Date) {
    self.key = key
    request = write.request
    label = write.label
    createdAt = now
    lane = write.queueing?.lane
    expiresAt = write.isPersistent ? nil : write.queueing.map { now + $0.lifetime }
    persists = write.isPersistent ? true : nil
    declaredFeeds = write.changedFeeds
    intent = write.intent
    completion = write.completion
    overwrites = write.object
    state = write.queueing == nil ? .unknown : .queued
  }

  /// Whether the outbox still works on it.
  var isOpen: Bool { !state.hasEnded && isGivenUp != true }

  /// Whether nothing is left to do, so that it can be removed.
  var isFinished: Bool { !isOpen && isSeen && staleFeeds.isEmpty }

  /// Whether screens should apply it on top of the cache, which does not show it yet.
  var overlaysCache: Bool { isOpen || (state == .done && !staleFeeds.isEmpty) }

  /// The completion of an entry that was stored without one. Of those, only a later payment has a lane and a figure.
  var inferredCompletion: PendingOperation.Completion {
    lane != nil && label.figure != nil ? .scheduled : .carriedOut
  }

  var isPersistent: Bool { persists == true }

  var hasRetriesLeft: Bool { failures <= Self.maximumRetries }

  /// What it overwrites. An entry that was stored without an object gets the request's default.
  var object: String? { overwrites ?? request.defaultObject }

  /// Whether a write asks for the same thing. Its bytes may differ, as they do when each has its own quote.
  func isDuplicate(of write: Write<some Any>) -> Bool {
    guard request.kind == write.request.kind, request.path == write.request.path else { return false }
    if request == write.request { return true }
    if let intent, write.intent != nil { return intent == write.intent }
    return label.figure != nil && label == write.label
  }

  /// Whether the bank may no longer know its key, and so would take it for a new write.
  /// - Parameter keyLifetime: The current setting. If it differed when the entry was sent, the shorter one is used.
  func keyMayHaveExpired(at now: Date, keyLifetime: TimeInterval?) -> Bool {
    guard let lifetime = [keyLifetime, self.keyLifetime].compactMap(\.self).min() else { return false }
    let margin = min(Self.keyLifetimeMargin, lifetime / 2)
    let age = now.timeIntervalSince(firstSentAt ?? createdAt)
    // Once the clock has moved back, the true age cannot be known.
    return age < -margin || age >= lifetime - margin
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

  mutating func beginAttempt(at now: Date, keyLifetime: TimeInterval?) {
    if !mayHaveArrived {
      firstSentAt = now
      self.keyLifetime = keyLifetime
    }
    mayHaveArrived = true
    nextAttempt = nil
  }

  /// The same write as a persistent one. It keeps its key, so a bank that has it already does not carry it out again.
  func madePersistent() -> OutboxEntry {
    var entry = self
    entry.persists = true
    entry.lane = object ?? request.kind
    entry.state = .queued
    entry.mayHaveArrived = false
    entry.isGivenUp = nil
    entry.isSeen = false
    entry.nextAttempt = nil
    return entry
  }

  mutating func giveUp(changedFeeds: Set<String>) {
    guard isOpen else { return }
    state = .unknown
    isGivenUp = true
    staleFeeds = changedFeeds
  }

  /// A request that the bank decides by itself already says that it was only submitted.
  mutating func markOnlyAccepted() {
    guard !state.hasEnded, completion != .submitted else { return }
    completion = .accepted
  }

  /// The first result stays: an entry that has ended is not changed.
  mutating func end(as finalState: PendingOperation.State, receipt: Data? = nil, changedFeeds: Set<String> = []) {
    guard !state.hasEnded else { return }
    self.receipt = receipt
    state = finalState
    staleFeeds = changedFeeds
    // A saved preference is left out of the pending list. A payment and any failure stay until they are dismissed.
    let isPreference = lane != nil && label.figure == nil
    isSeen = finalState == .done && isPreference
  }

  /// An open entry stays in the pending list.
  mutating func markSeen() {
    isSeen = !isOpen
  }
}
