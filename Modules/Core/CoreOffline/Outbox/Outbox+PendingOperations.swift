import CoreAPI
import Operations
import Queries
import ServiceErrors

extension Outbox: PendingOperations {
  public var pending: LiveQuery<[PendingOperation]> {
    LiveQuery(signals: [store.changed]) { [self] urgency in
      await drain(urgency)
      return nil
    } read: { [self] () throws(ServiceError) in
      let listed = try store.entries().filter { !$0.isSeen && !keysInUse.contains($0.key) }
      return Cached(listed.map(\.pendingOperation))
    }
  }

  public func cancel(_ id: String) async throws(ServiceError) {
    let result: SendResult? = await queue.run {
      guard !keysInUse.contains(id), store[id]?.state.hasEnded == false else { return nil }
      return await withdraw(id, because: .cancelled, owner: .person)
    }
    await syncChangedFeeds()
    if case .unanswered(let error) = result { throw error }
  }

  public func dismiss(_ id: String) throws(ServiceError) {
    try store.update(id) { $0.markSeen() }
  }
}
