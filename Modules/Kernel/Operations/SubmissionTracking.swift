/// A submission's entry in the outbox, for the screen that sent it.
@MainActor
public protocol SubmissionTracking: AnyObject, Sendable {
  /// The entry after the last step, or nil if it was never stored. It has the remedy for an `unknown` outcome.
  var operation: PendingOperation? { get }
  /// Keeps the result in the outbox until `markResultSeen`. Otherwise it counts as seen once `perform` has returned it.
  func holdResult()
  /// Says that the result has been drawn. It does nothing while there is none.
  func markResultSeen()
}
