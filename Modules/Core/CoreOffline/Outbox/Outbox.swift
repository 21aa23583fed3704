import CoreAPI
import CoreLogging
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
  private static let maximumRetries: Int = 5
  private static let firstRetryDelay: TimeInterval = 30

  let store: OutboxStore
  let sender: OutboxSender
  let time: any TimeSource
  let work: BackgroundWork
  let log: Log
  /// The keys that a screen is working on. Background work leaves them alone.
  var keysInUse: Set<String> = [] {
    didSet { store.changed.send() }
  }
  /// Keeps two sends of one entry from running at the same time.
  let queue: SerialTaskQueue = SerialTaskQueue()
  private let engine: SyncEngine
  private let entropy: any Entropy

  public init(
    engine: SyncEngine,
    client: APIClient,
    time: any TimeSource,
    entropy: any Entropy,
    work: BackgroundWork
  ) {
    self.engine = engine
    self.time = time
    self.entropy = entropy
    self.work = work
    log = engine.stores.log
    store = OutboxStore(stores: engine.stores)
    sender = OutboxSender(client: client, cryptography: engine.stores.cryptography)
  }

  /// Whether `drain` has anything to do. The app asks about once a second.
  public var hasWorkDue: Bool {
    let now = time.now
    let unfinished = store.readableEntries().filter { !$0.state.hasEnded }
    return unfinished.contains { entry in
      if keysInUse.contains(entry.key) { return false }
      if entry.hasExpired(at: now) { return true }
      if entry.isWaiting(at: now, .ifStale) { return false }
      let firstInLane = unfinished.first { $0.lane == entry.lane }
      return entry.state == .unknown || firstInLane?.key == entry.key
    }
  }

  /// Settles the entries whose outcome is unknown, sends those that are queued, and syncs the feeds that they changed.
  /// - Parameter urgency: With `.now`, an entry does not wait for its next attempt, unless the bank asked it to.
  public func drain(_ urgency: Refresh) async {
    await queue.run {
      var blockedLanes: Set<String> = []
      for key in store.readableEntries().map(\.key) {
        // Read again, since the entry may have changed while an earlier one was sent.
        guard let entry = store[key], !entry.state.hasEnded else { continue }
        if !keysInUse.contains(key) {
          let isBlocked = entry.lane.map(blockedLanes.contains) == true
          await advance(entry, isBlocked: isBlocked, urgency)
        }
        if let lane = entry.lane, store[key]?.state.hasEnded == false {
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
      let first = store.readableEntries().first { $0.lane == lane && !$0.state.hasEnded }
      guard let first, first.key == key else { return .unanswered(.offline) }
      return await sendQueued(first)
    }
  }

  /// Stores a result that ends the entry, and returns whether it was one.
  /// If it cannot be stored, the entry stays open and is settled again later.
  @discardableResult
  func recordIfFinal(_ result: SendResult, for entry: OutboxEntry) -> Bool {
    switch result {
    case .done(_, let changedFeeds):
      store.updateOrLog(entry.key) { $0.end(as: .done, changedFeeds: changedFeeds) }
    case .refused(let error):
      store.updateOrLog(entry.key) { $0.end(as: .failed(error)) }
    case .voided:
      store.updateOrLog(entry.key) { $0.end(as: .failed(entry.reasonIfVoid)) }
    case .needsCode, .rejected, .unanswered:
      return false
    }
    return true
  }

  /// Ends an entry that must not be sent again. If it may have arrived, only the bank can say how it ended.
  @discardableResult
  func withdraw(_ key: String, because reason: ServiceError, owner: APIRequest.Owner) async -> SendResult {
    guard var entry = store[key] else { return .unanswered(.signInNeeded) }
    guard entry.mayHaveArrived else {
      // A queued entry that is still on disk could be sent later, so it has failed only once that is stored.
      let failure = store.updateOrLog(key) { $0.state = .failed(reason) }
      return failure.map(SendResult.unanswered) ?? .refused(reason)
    }

    entry.reasonIfVoid = reason
    store.updateOrLog(key) { stored in
      stored.state = .unknown
      stored.reasonIfVoid = reason
      stored.nextAttempt = time.now + Self.firstRetryDelay
    }
    let result = await sender.settle(key, owner: owner)
    recordIfFinal(result, for: entry)
    return result == .voided ? .refused(reason) : result
  }

  /// Syncs the feeds that finished writes have changed, so that the cache shows them.
  func syncChangedFeeds() async {
    let entries = store.readableEntries().filter { !$0.staleFeeds.isEmpty }
    guard !entries.isEmpty else { return }
    let failure = await engine.sync(named: Set(entries.flatMap(\.staleFeeds)))
    guard failure == nil else { return }
    for entry in entries {
      store.updateOrLog(entry.key) { $0.staleFeeds = [] }
    }
  }

  /// - Parameter isBlocked: Whether an older entry of its lane has not ended.
  private func advance(_ entry: OutboxEntry, isBlocked: Bool, _ urgency: Refresh) async {
    if entry.hasExpired(at: time.now) {
      await withdraw(entry.key, because: .expired, owner: .caller)
    } else if entry.isWaiting(at: time.now, urgency) {
      return
    } else if entry.state == .unknown {
      let owner: APIRequest.Owner = urgency == .now ? .person : .caller
      await withdraw(entry.key, because: entry.reasonIfVoid, owner: owner)
    } else if !isBlocked {
      await sendQueued(entry)
    }
  }

  /// Makes one attempt, and schedules the next if there was no answer.
  @discardableResult
  private func sendQueued(_ entry: OutboxEntry) async -> SendResult {
    // Nothing is sent unless the disk says that it may have been, so a crash cannot hide an attempt.
    let failure = store.updateOrLog(entry.key) { stored in
      stored.mayHaveArrived = true
      stored.nextAttempt = nil
    }
    if let failure { return .unanswered(failure) }

    let delivery = await sender.send(entry, owner: .caller)
    let result = SendResult(delivery.result)
    if recordIfFinal(result, for: entry) { return result }

    // Time spent offline or locked uses no attempt.
    let failures = entry.failures + (delivery.isInDoubt ? 1 : 0)
    let delay = max(retryDelay(after: failures), delivery.retryAfter ?? 0)
    store.updateOrLog(entry.key) { stored in
      stored.mayHaveArrived = entry.mayHaveArrived || delivery.isInDoubt
      stored.failures = failures
      stored.quietUntil = delivery.retryAfter.map { time.now + $0 }
      stored.nextAttempt = time.now + delay
    }
    switch result {
    case .unanswered where failures <= Self.maximumRetries:
      return result
    case .rejected(let error):
      return await withdraw(entry.key, because: error, owner: .caller)
    default:
      return await withdraw(entry.key, because: .notDelivered, owner: .caller)
    }
  }

  /// Exponential backoff, with up to a quarter more as jitter.
  private func retryDelay(after failures: Int) -> TimeInterval {
    let growth = pow(2.2, Double(max(failures - 1, 0)))
    let jitter = 1 + entropy.fraction() / 4
    return min(Self.firstRetryDelay * growth * jitter, OutboxEntry.longestRetryDelay)
  }
}
