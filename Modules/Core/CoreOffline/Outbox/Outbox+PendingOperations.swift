import CoreAPI
import CoreBackend
import CoreDiagnostics
import Operations
import Queries
import ServiceErrors

extension Outbox: PendingOperations {
  public var pending: LiveQuery<[PendingOperation]> {
    unfinished.map { [self] operations in operations.filter { !keysInUse.contains($0.id) } }
  }

  public var unfinished: LiveQuery<[PendingOperation]> {
    LiveQuery(signals: [store.changed]) { [self] urgency in
      await drain(urgency)
      return nil
    } read: { [self] () throws(ServiceError) in
      Cached(try store.entries().filter { !$0.isSeen }.map(pendingOperation))
    }
  }

  public func cancel(_ id: String) async throws(ServiceError) {
    let result: SendResult? = await queue.run {
      guard !keysInUse.contains(id), let entry = store[id], entry.isOpen, !entry.isPersistent else { return nil }
      return await trace(.cancel, of: entry) { await withdraw(id, because: .cancelled, retry: .userInitiated) }
    }
    let wasGivenUp = store[id]?.isGivenUp == true
    await syncChangedFeeds()
    if case .unanswered(let error) = result, !wasGivenUp { throw error }
  }

  public func dismiss(_ id: String) throws(ServiceError) {
    if let entry = store[id], remedy(for: entry) == .checkHistory, let failure = giveUp(entry) {
      throw failure
    }
    try store.update(id) { $0.markSeen() }
  }

  public func sendNow() async throws(ServiceError) {
    let keys = store.readableEntries().filter(needsResending).map(\.key)
    let failure = await queue.run { await resend(keys) }
    await drain(.now, skipping: Set(keys))
    if let failure { throw failure }
  }

  func pendingOperation(_ entry: OutboxEntry) -> PendingOperation {
    let remedy = shownRemedy(for: entry)
    let showsRefusal = remedy != .settle || entry.isPersistent
    return PendingOperation(
      id: entry.key,
      kind: entry.request.kind,
      label: entry.label,
      createdAt: entry.createdAt,
      state: entry.state,
      completion: entry.completion ?? entry.inferredCompletion,
      remedy: remedy,
      lastRefusal: showsRefusal ? entry.lastRefusal : nil,
      isPersistent: entry.isPersistent
    )
  }

  /// A customer who is told to check their history may then pay again by hand. So if the only reason is the key's age,
  /// that advice waits until `drain` has stored it. Otherwise a corrected clock could send the entry again.
  private func shownRemedy(for entry: OutboxEntry) -> PendingOperation.Remedy {
    let remedy = remedy(for: entry)
    let dependsOnClock = remedy == .checkHistory && entry.isOpen && sender.resolver.remedy(for: entry) != remedy
    return dependsOnClock ? .settle : remedy
  }

  private func needsResending(_ entry: OutboxEntry) -> Bool {
    entry.state == .unknown && remedy(for: entry) == .resend && !keysInUse.contains(entry.key)
  }

  /// Returns the last reason that one of them got no answer.
  private func resend(_ keys: [String]) async -> ServiceError? {
    var failure: ServiceError?
    for key in keys {
      guard let entry = store[key], needsResending(entry) else { continue }
      let result = await trace(.check, of: entry) { await resolve(key, retry: .userInitiated) }
      switch result {
      case .unanswered(let error): failure = error
      // Only the form that made it could take a code.
      case .needsCode: giveUp(entry)
      case .done, .refused, .voided, .rejected: break
      }
    }
    return failure
  }
}
