import CoreNetworking
import Foundation
import SharedKernel

/// Carries each write to exactly one end. This file has what both kinds of write share, and the background work.
@MainActor
public final class Outbox {
  private static let retries: Int = 5

  let store: OutboxStore
  let courier: Courier
  let time: any TimeSource
  let work: BackgroundWork
  /// Keys that a screen is working on, which the background leaves alone.
  var held: Set<String> = [] { didSet { store.changed.send() } }
  private let engine: SyncEngine
  private let entropy: any Entropy
  let turns: Turns = Turns()

  public init(engine: SyncEngine, client: APIClient, time: any TimeSource, entropy: any Entropy, work: BackgroundWork) {
    store = OutboxStore(stores: engine.stores)
    courier = Courier(client: client)
    self.engine = engine
    self.time = time
    self.entropy = entropy
    self.work = work
  }

  /// Whether an entry's wait is over. The app asks every second or so.
  public var hasWorkDue: Bool {
    let open = ((try? store.entries()) ?? []).filter { !$0.state.hasEnded }
    return open.contains { entry in
      let hasItsTurn = entry.state == .unknown || open.first { $0.lane == entry.lane }?.key == entry.key
      return !held.contains(entry.key) && (hasExpired(entry) || (hasItsTurn && !isWaiting(entry, .ifStale)))
    }
  }

  /// Settles what is unknown, sends what is queued, and syncs what that has changed.
  /// - Parameter urgency: With `.now`, an entry's wait is cut short, unless the bank asked for it.
  public func drain(_ urgency: Refresh) async {
    await turns.take {
      var blocked: Set<String> = []
      for key in ((try? store.entries()) ?? []).map(\.key) {
        guard let entry = store[key], !entry.state.hasEnded else { continue }
        if !held.contains(key) {
          await advance(entry, mayBeSent: entry.lane.map(blocked.contains) != true, urgency)
        }
        if let lane = entry.lane, store[key]?.state.hasEnded == false { blocked.insert(lane) }
      }
    }
    await catchUp()
  }

  func newKey() -> String { entropy.uuid() }

  /// Stores the end that a verdict gives, and returns it. If it cannot be stored, the entry is settled again later.
  @discardableResult
  func conclude(_ entry: OutboxEntry, with verdict: Verdict) -> PendingOperation.State? {
    var (state, feeds): (PendingOperation.State, Set<String>) = (.done, [])
    switch verdict {
    case .done(_, let changed): feeds = changed
    case .refused(let error): state = .failed(error)
    case .voided: state = .failed(entry.reasonIfVoid)
    case .needsCode, .rejected, .open: return nil
    }
    try? store.update(entry.key) { entry in
      guard !entry.state.hasEnded else { return }
      // A preference that has been saved is no news. Money that has moved is, and so is any failure.
      (entry.state, entry.staleFeeds, entry.isSeen) = (
        state, feeds, state == .done && entry.lane != nil && entry.label.figure == nil
      )
    }
    return state
  }

  /// Ends an entry that must not be sent again. One that may have arrived ends only by the bank's word.
  func withdraw(_ key: String, because reason: ServiceError, owner: APIRequest.Owner) async -> Verdict {
    guard var entry = store[key] else { return .open(.signInNeeded) }
    entry.reasonIfVoid = reason
    guard entry.mayHaveArrived else {
      // A queued entry that is still on disk could be sent later, so it has failed only once that is stored.
      do { try store.update(key) { $0.state = .failed(reason) } } catch { return .open(error) }
      return .refused(reason)
    }
    try? store.update(key) { ($0.state, $0.reasonIfVoid, $0.nextAttempt) = (.unknown, reason, time.now + 30) }
    let verdict = await courier.settle(key, owner: owner)
    conclude(entry, with: verdict)
    return if case .voided = verdict { .refused(reason) } else { verdict }
  }

  func catchUp() async {
    let behind = ((try? store.entries()) ?? []).filter { !$0.staleFeeds.isEmpty }
    guard !behind.isEmpty, await engine.sync(named: Set(behind.flatMap(\.staleFeeds))) == nil else { return }
    for entry in behind { try? store.update(entry.key) { $0.staleFeeds = [] } }
  }

  private func hasExpired(_ entry: OutboxEntry) -> Bool {
    entry.state == .queued && entry.expiresAt.map { $0 <= time.now } == true
  }

  /// A wait that is longer than any we set comes from a clock that has moved back.
  private func isWaiting(_ entry: OutboxEntry, _ urgency: Refresh) -> Bool {
    let now = time.now
    let waits = { (until: Date?, longest: TimeInterval) in until.map { $0 > now && $0 <= now + longest } == true }
    return waits(entry.quietUntil, .days(1)) || (urgency == .ifStale && waits(entry.nextAttempt, .minutes(10)))
  }

  private func advance(_ entry: OutboxEntry, mayBeSent: Bool, _ urgency: Refresh) async {
    if hasExpired(entry) {
      _ = await withdraw(entry.key, because: .expired, owner: .caller)
    } else if isWaiting(entry, urgency) {
      return
    } else if entry.state == .unknown {
      _ = await withdraw(entry.key, because: entry.reasonIfVoid, owner: urgency == .now ? .person : .caller)
    } else if mayBeSent {
      await sendQueued(entry)
    }
  }

  /// One attempt. Returns what the bank said.
  @discardableResult
  func sendQueued(_ entry: OutboxEntry) async -> Verdict {
    do { try store.update(entry.key) { ($0.mayHaveArrived, $0.nextAttempt) = (true, nil) } } catch {
      return .open(error)
    }
    let delivery = await courier.send(entry, owner: .caller)
    let verdict = Verdict(delivery)
    if conclude(entry, with: verdict) != nil { return verdict }
    // Time offline or locked uses no attempt.
    let failures = entry.failures + (delivery.isInDoubt ? 1 : 0)
    let pause = min(30 * pow(2.2, Double(max(failures - 1, 0))) * (1 + entropy.fraction() / 4), .minutes(10))
    try? store.update(entry.key) { stored in
      stored.mayHaveArrived = entry.mayHaveArrived || delivery.isInDoubt
      (stored.failures, stored.quietUntil) = (failures, delivery.retryAfter.map { time.now + $0 })
      stored.nextAttempt = time.now + max(pause, delivery.retryAfter ?? 0)
    }
    switch verdict {
    case .open where failures <= Self.retries: return verdict
    case .rejected(let error): return await withdraw(entry.key, because: error, owner: .caller)
    default: return await withdraw(entry.key, because: .notDelivered, owner: .caller)
    }
  }
}

extension Outbox: PendingOperations {
  public var pending: LiveQuery<[PendingOperation]> {
    LiveQuery(signals: [store.changed]) { [self] urgency in
      await drain(urgency)
      return nil
    } read: { [self] () throws(ServiceError) in
      Cached(try store.entries().filter { !$0.isSeen && !held.contains($0.key) }.map(\.pending))
    }
  }

  public func cancel(_ id: String) async throws(ServiceError) {
    var verdict = Verdict.voided
    await turns.take {
      guard !held.contains(id), store[id]?.state.hasEnded == false else { return }
      verdict = await withdraw(id, because: .cancelled, owner: .person)
    }
    await catchUp()
    if case .open(let error) = verdict { throw error }
  }

  public func dismiss(_ id: String) throws(ServiceError) {
    try store.update(id) { $0.isSeen = $0.state.hasEnded }
  }
}
