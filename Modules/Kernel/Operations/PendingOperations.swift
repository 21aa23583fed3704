import Queries
import ServiceErrors

/// The outbox, as screens see it.
@MainActor
public protocol PendingOperations {
  /// Oldest first. A refresh sends what is queued and settles what is unknown.
  var pending: LiveQuery<[PendingOperation]> { get }
  /// Stops an operation if the bank has not done it. Either way its end stays listed.
  func cancel(_ id: String) async throws(ServiceError)
  /// Takes an ended operation off the list.
  func dismiss(_ id: String) throws(ServiceError)
}
