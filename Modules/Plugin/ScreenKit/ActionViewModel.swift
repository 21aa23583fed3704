import FeatureInterface
import Observation
import Operations
import Primitives
import Queries
import ServiceErrors

/// A cached screen with actions that take one press, such as freezing a card.
@MainActor @Observable
public final class ActionViewModel<Value, Intent>: CachedViewModel<Value> {
  /// How the last action ended.
  public private(set) var outcome: OperationOutcome<Nothing>?
  /// Why the urgent actions failed that were taken while that one was being sent.
  public private(set) var urgentFailures: [ServiceError] = []
  private let submit: @MainActor (Intent) -> Submission<Nothing>
  private let isUrgent: (Intent) -> Bool
  @ObservationIgnored private var isBusy: Bool = false
  @ObservationIgnored private var tracking: (any SubmissionTracking)?

  public convenience init(
    _ query: LiveQuery<Value>,
    isEmpty: ((Value) -> Bool)? = nil,
    submit: @escaping @MainActor (Intent) -> Submission<Nothing>
  ) {
    self.init(query, isEmpty: isEmpty, isUrgent: { _ in false }, submit: submit)
  }

  /// - Parameter isUrgent: Whether an action is taken even while another is being sent. Any other press is then ignored.
  public init(
    _ query: LiveQuery<Value>,
    isEmpty: ((Value) -> Bool)? = nil,
    isUrgent: @escaping (Intent) -> Bool,
    submit: @escaping @MainActor (Intent) -> Submission<Nothing>
  ) {
    self.isUrgent = isUrgent
    self.submit = submit
    super.init(query, isEmpty: isEmpty)
  }

  /// The last action's entry in the outbox, if it has one.
  public var operation: PendingOperation? { tracking?.operation }

  /// A result that came while another screen was in front is left to the pending list.
  public override func appear(in host: any ScreenHost) {
    outcome = nil
    urgentFailures = []
    if !isBusy { tracking = nil }
    super.appear(in: host)
  }

  public override func didDraw() {
    if outcome != nil { tracking?.markResultSeen() }
  }

  public func send(_ intent: Intent) async {
    guard !isBusy else {
      if isUrgent(intent) { await sendUrgently(intent) }
      return
    }
    isBusy = true
    defer { isBusy = false }
    // The customer has pressed a button on the screen that shows the last result.
    didDraw()
    outcome = nil
    urgentFailures = []
    let submission = submit(intent)
    tracking = submission.tracking
    tracking?.holdResult()
    let first = await submission.perform(.send)
    if case .needsCode = first {
      // This screen has no field for a code. An action that may need one must be a form.
      outcome = await submission.perform(.abandon)
    } else {
      outcome = first
    }
  }

  /// Any other outcome shows in the content, or in the pending list.
  private func sendUrgently(_ intent: Intent) async {
    guard case .failed(let error) = await submit(intent).perform(.send) else { return }
    if !urgentFailures.contains(error) { urgentFailures.append(error) }
  }
}
