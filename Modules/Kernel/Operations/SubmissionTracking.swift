/// A submission's entry in the outbox, as the screen that sent it needs it.
@MainActor
public protocol SubmissionTracking: AnyObject, Sendable {
  /// How it stood after its last step. Nil if it was never stored.
  ///
  /// When the outcome is `unknown`, this says what can be done about it. Its state is `done` if the bank has carried
  /// it out, and only the receipt is missing.
  var operation: PendingOperation? { get }
  /// Keeps the result in the outbox until `markResultSeen`. Otherwise it counts as seen once `take` has returned it.
  func holdResult()
  /// Says that the result has been drawn. It does nothing while there is none.
  func markResultSeen()
}
