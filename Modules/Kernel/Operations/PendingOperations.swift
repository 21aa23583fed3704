import Queries
import ServiceErrors

/// The outbox, as screens see it.
@MainActor
public protocol PendingOperations {
  /// Oldest first. A refresh sends what is queued, and resolves the unknown outcomes that need no confirmation.
  var pending: LiveQuery<[PendingOperation]> { get }
  /// Everything that signing out would lose: the pending operations, and those that a screen is still working on.
  var unfinished: LiveQuery<[PendingOperation]> { get }
  /// Stops an operation if the bank has not done it, or at least stops sending it. Either way it stays listed.
  func cancel(_ id: String) async throws(ServiceError)
  /// Takes an operation that is no longer open off the list.
  func dismiss(_ id: String) throws(ServiceError)
  /// Refreshes, and also resends the operations that are resent only on request. Call it only after telling the
  /// customer that this may pay now.
  func sendNow() async throws(ServiceError)
}
