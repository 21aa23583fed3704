import CoreAPI
import Operations
import ServiceErrors

/// Keeps a write of unknown outcome from undoing a later write to the same object.
extension Outbox {
  /// Runs the work once no other write to this object is on its way from a screen.
  func inOrder<Value>(for object: String, _ work: @MainActor () async -> Value) async -> Value {
    let queue = objectQueues[object] ?? SerialTaskQueue()
    objectQueues[object] = queue
    return await queue.run(work)
  }

  /// Makes sure that no earlier write to this object is sent again, or throws.
  ///
  /// A bank that settles has then ended each of them. At one that replays, an earlier write that cannot be resolved
  /// is given up, since the person's latest wish must not wait for it.
  func closeEarlierWrites(to object: String) async throws(ServiceError) {
    for entry in try store.entries() where entry.object == object && entry.isOpen {
      if remedy(for: entry) == .resend, mayResolveUnasked(entry) {
        await resolve(entry.key, owner: .person)
      }
      guard store[entry.key]?.isOpen == true else { continue }
      let result = await withdraw(entry.key, because: .cancelled, owner: .person)
      guard store[entry.key]?.isOpen == true else { continue }
      if case .unanswered(let error) = result { throw error }
      throw .bankUnavailable
    }
  }
}
