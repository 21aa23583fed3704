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
  /// is given up, since the customer's latest change must not wait for it.
  func closeEarlierWrites(to object: String) async throws(ServiceError) {
    let keys = try store.entries().filter { $0.object == object && $0.isOpen }.map(\.key)
    for key in keys {
      // The queue waits for a background attempt at it, whose retries could otherwise come after the later write.
      if let failure = await queue.run({ await close(key) }) { throw failure }
    }
  }

  /// Returns why the entry is still open, if it is.
  func close(_ key: String) async -> ServiceError? {
    if let entry = store[key], entry.isOpen, entry.isPersistent { return await deliverPersistent(entry) }
    if let entry = store[key], remedy(for: entry) == .resend, mayResolveInBackground(entry) {
      await resolve(key, retry: .userInitiated)
    }
    guard store[key]?.isOpen == true else { return nil }
    let result = await withdraw(key, because: .cancelled, retry: .userInitiated)
    guard store[key]?.isOpen == true else { return nil }
    guard case .unanswered(let error) = result else { return .bankUnavailable }
    return error
  }
}
