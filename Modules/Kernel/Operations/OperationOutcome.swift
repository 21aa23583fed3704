import ServiceErrors

/// How an operation stands. A lost reply is `unknown`, and never `failed`.
public enum OperationOutcome<Receipt> {
  case done(Receipt)
  /// Stored on this device, to be sent when the bank can be reached.
  case queued
  /// The bank wants a second factor. After a code that did not work, this holds why.
  case needsCode(ServiceError?)
  /// There is neither a receipt nor a refusal. `SubmissionTracking.operation` says more.
  case unknown
  /// It has not happened, and it never will.
  case failed(ServiceError)

  public func map<Other>(_ transform: (Receipt) -> Other) -> OperationOutcome<Other> {
    switch self {
    case .done(let receipt): .done(transform(receipt))
    case .queued: .queued
    case .needsCode(let problem): .needsCode(problem)
    case .unknown: .unknown
    case .failed(let error): .failed(error)
    }
  }
}

extension OperationOutcome: Equatable where Receipt: Equatable {}
extension OperationOutcome: Sendable where Receipt: Sendable {}
