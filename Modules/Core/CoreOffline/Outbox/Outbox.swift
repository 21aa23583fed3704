import CoreAPI
import CoreBackend
import CoreDiagnostics
import Foundation
import Operations
import Primitives
import Queries
import ServiceErrors

/// Brings each write to exactly one result, across lost responses and restarts.
///
/// A `WriteOperation` does the work while a screen waits for it. This class does it in the background.
@MainActor
public final class Outbox {
  static let firstRetryDelay: TimeInterval = 30

  let store: OutboxStore
  let sender: OutboxSender
  let engine: SyncEngine
  let time: any TimeSource
  let work: BackgroundWork
  let log: Log
  /// The keys that a screen is working on. Background work leaves them alone.
  var keysInUse: Set<String> = [] {
    didSet { store.changed.send() }
  }
  /// The session in which the customer last asked to send each entry that is in doubt. It is never stored, so after a
  /// restart nothing is sent again unasked.
  var resendSessions: [String: Int] = [:]
  /// Keeps two sends of one entry from running at the same time.
  let queue: SerialTaskQueue = SerialTaskQueue()
  /// Keeps two writes to one object from being on their way at the same time.
  var objectQueues: [String: SerialTaskQueue] = [:]
  var subscriptions: [Subscription] = []
  private let entropy: any Entropy

  /// - Parameters:
  ///   - customerID: Who is signed in. A persistent write outlives a sign-out, and waits for the same customer.
  ///   - mustPersist: Whether a request that an earlier release has left open is one that is now sent as persistent.
  public init(
    dialect: OperationDialect,
    engine: SyncEngine,
    client: APIClient,
    time: any TimeSource,
    entropy: any Entropy,
    work: BackgroundWork,
    customerID: @escaping @MainActor () -> String?,
    mustPersist: @escaping @MainActor (WriteRequest) -> Bool
  ) {
    self.engine = engine
    self.time = time
    self.entropy = entropy
    self.work = work
    log = engine.stores.log
    store = OutboxStore(stores: engine.stores, customerID: customerID, mustPersist: mustPersist)
    sender = OutboxSender(client: client, resolver: dialect.resolver, cryptography: engine.stores.cryptography)
    startReportingFreshness()
  }

  /// Whether `drain` has anything to do. The app asks about once a second.
  public var hasWorkDue: Bool {
    let now = time.now
    let open = store.readableEntries().filter(\.isOpen)
    return open.contains { entry in
      if keysInUse.contains(entry.key) { return false }
      if entry.hasExpired(at: now) || remedy(for: entry) == .checkHistory { return true }
      if entry.isWaiting(at: now, .ifStale) { return false }
      if entry.state == .unknown { return mayResolveInBackground(entry) }
      return open.first { $0.lane == entry.lane }?.key == entry.key
    }
  }

  /// Resolves the unknown outcomes that need no confirmation, sends what is queued, and syncs the feeds that changed.
  /// - Parameter urgency: With `.now`, an entry does not wait for its next attempt, unless the bank asked it to.
  public func drain(_ urgency: Refresh) async {
    await drain(urgency, skipping: [])
  }

  /// - Parameter skippedKeys: Entries that have just had their attempt.
  func drain(_ urgency: Refresh, skipping skippedKeys: Set<String>) async {
    await queue.run {
      var blockedLanes: Set<String> = []
      for key in store.readableEntries().map(\.key) {
        // Read again, since the entry may have changed while an earlier one was sent.
        guard let entry = store[key], entry.isOpen else { continue }
        if !keysInUse.contains(key), !skippedKeys.contains(key) {
          let isBlocked = entry.lane.map(blockedLanes.contains) == true
          await advance(entry, isBlocked: isBlocked, urgency)
        }
        if let lane = entry.lane, store[key]?.isOpen == true {
          blockedLanes.insert(lane)
        }
      }
    }
    await syncChangedFeeds()
  }

  func makeKey() -> String { entropy.uuid() }

  /// Sends a queued entry once, unless an older one of its lane is still waiting.
  func sendIfFirst(_ key: String, in lane: String) async -> SendResult {
    await queue.run {
      let first = store.readableEntries().first { $0.lane == lane && $0.isOpen }
      guard let first, first.key == key else { return .unanswered(.offline) }
      return await sendQueued(first)
    }
  }

  /// Stores a result that ends the entry, and returns whether it was one.
  /// If it cannot be stored, the entry stays open and is resolved again later.
  @discardableResult
  func recordIfFinal(_ result: SendResult, for entry: OutboxEntry) -> Bool {
    reportChanges(shownBy: result, of: entry)
    switch result {
    case .done(let receipt, let changedFeeds, let isOnlyAccepted):
      passVersion(in: receipt, toEditsAfter: entry)
      let feeds = changedFeeds ?? feedsChanged(by: entry)
      store.updateOrLog(entry.key) { stored in
        if isOnlyAccepted { stored.markOnlyAccepted() }
        stored.end(as: .done, receipt: receipt, changedFeeds: feeds)
      }
    case .refused(let error):
      store.updateOrLog(entry.key) { $0.end(as: .failed(error)) }
    case .voided:
      store.updateOrLog(entry.key) { $0.end(as: .failed(entry.reasonIfVoid)) }
    case .needsCode, .rejected, .unanswered:
      return false
    }
    resendSessions[entry.key] = nil
    return true
  }

  /// A write that declares no feeds may have changed any.
  func feedsChanged(by entry: OutboxEntry) -> Set<String> {
    entry.declaredFeeds ?? Set(engine.declared().map(\.name))
  }

  /// Syncs the feeds that finished writes have changed, so that the cache shows them.
  func syncChangedFeeds() async {
    let entries = store.readableEntries().filter { !$0.staleFeeds.isEmpty }
    guard !entries.isEmpty else { return }
    let failure = await engine.sync(named: Set(entries.flatMap(\.staleFeeds)))
    for entry in entries {
      // One feed that keeps failing does not hold back the entries of the others.
      let synced = entry.staleFeeds.filter { failure == nil || engine.isUpToDate($0) }
      guard !synced.isEmpty else { continue }
      store.updateOrLog(entry.key) { $0.staleFeeds.subtract(synced) }
    }
  }

  /// Counts an attempt that brought no result, and sets the time of the next.
  func scheduleRetry(of entry: inout OutboxEntry, after attempt: OutboxSender.Attempt) {
    // Time spent offline or locked uses no attempt.
    if attempt.isInDoubt { entry.failures += 1 }
    let lostConnections = (entry.lostConnections ?? 0) + (attempt.hasLostConnection ? 1 : 0)
    entry.lostConnections = lostConnections
    let delay = retryDelay(after: entry.failures + lostConnections)
    entry.quietUntil = attempt.retryAfter.map { time.now + $0 }
    entry.nextAttempt = time.now + max(delay, attempt.retryAfter ?? 0)
  }

  /// - Parameter isBlocked: Whether an older entry of its lane has not ended.
  private func advance(_ entry: OutboxEntry, isBlocked: Bool, _ urgency: Refresh) async {
    if entry.hasExpired(at: time.now) {
      await trace(.background, of: entry) { await withdraw(entry.key, because: .expired, retry: .never) }
    } else if remedy(for: entry) == .checkHistory {
      giveUp(entry)
    } else if entry.isWaiting(at: time.now, urgency) {
      return
    } else if entry.state == .unknown {
      guard mayResolveInBackground(entry) else { return }
      let retry: APIRequest.RetryPolicy = urgency == .now ? .userInitiated : .never
      await trace(.background, of: entry) { await resolve(entry.key, retry: retry) }
    } else if !isBlocked {
      await trace(.background, of: entry) { await sendQueued(entry) }
    }
  }

  /// Makes one attempt, and schedules the next if there was no answer.
  private func sendQueued(_ entry: OutboxEntry) async -> SendResult {
    if entry.isPersistent { return await sendPersistent(entry, retry: .never) }
    if let failure = recordAttempt(of: entry.key) { return .unanswered(failure) }
    let attempt = await sender.send(entry, retry: .never)
    if recordIfFinal(attempt.result, for: entry) { return attempt.result }

    store.updateOrLog(entry.key) { stored in
      stored.mayHaveArrived = entry.mayHaveArrived || attempt.isInDoubt
      stored.lastRefusal = attempt.result.rejection
      scheduleRetry(of: &stored, after: attempt)
    }
    switch attempt.result {
    case .unanswered where store[entry.key]?.hasRetriesLeft != false:
      return attempt.result
    case .rejected(let error):
      return await withdraw(entry.key, because: error, retry: .never)
    default:
      return await withdraw(entry.key, because: .notDelivered, retry: .never)
    }
  }

  /// Nothing is sent unless the disk says that it may have been, so a crash cannot hide an attempt.
  /// Returns why that could not be stored.
  func recordAttempt(of key: String) -> ServiceError? {
    store.updateOrLog(key) { $0.beginAttempt(at: time.now, keyLifetime: sender.resolver.keyLifetime) }
  }

  /// Exponential backoff, with up to a quarter more as jitter.
  private func retryDelay(after failures: Int) -> TimeInterval {
    let growth = pow(2.2, Double(max(failures - 1, 0)))
    let jitter = 1 + entropy.fraction() / 4
    return min(Self.firstRetryDelay * growth * jitter, OutboxEntry.longestRetryDelay)
  }
}
