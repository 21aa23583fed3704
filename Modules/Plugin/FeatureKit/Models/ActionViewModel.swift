import Observation
import SharedKernel

/// A cached screen with actions that take one press, such as freezing a card.
@MainActor @Observable
public final class ActionViewModel<Value, Intent>: CachedViewModel<Value> {
  /// How the last action ended.
  public private(set) var outcome: OperationOutcome<Nothing>?
  private let submit: @MainActor (Intent) -> Submission<Nothing>
  @ObservationIgnored private var isBusy: Bool = false

  public init(
    _ query: LiveQuery<Value>, isEmpty: ((Value) -> Bool)? = nil,
    submit: @escaping @MainActor (Intent) -> Submission<Nothing>
  ) {
    self.submit = submit
    super.init(query, isEmpty: isEmpty)
  }

  public override func appear(in host: any ScreenHost) {
    outcome = nil
    super.appear(in: host)
  }

  public func send(_ intent: Intent) async {
    guard !isBusy else { return }
    (isBusy, outcome) = (true, nil)
    let submission = submit(intent)
    let first = await submission.take(.send)
    // One press has no place for a code. An action that may need one is a form.
    outcome = if case .needsCode = first { await submission.take(.abandon) } else { first }
    isBusy = false
  }
}

/// What a person can do in the list of pending operations.
public enum PendingIntent {
  case cancel(String)
  case dismiss(String)
  case retry

  @MainActor
  public func submission(to operations: any PendingOperations) -> Submission<Nothing> {
    .direct(needsNetwork: false) { () throws(ServiceError) in
      switch self {
      case .cancel(let id): try await operations.cancel(id)
      case .dismiss(let id): try operations.dismiss(id)
      case .retry: _ = await operations.pending.refresh(.now)
      }
      return Nothing()
    }
  }
}
