import ServiceErrors

/// The result of one step of a submission. A lost reply is `unknown`, and never `failed`.
public enum OperationOutcome<Receipt> {
  case done(Receipt)
  /// The bank has carried it out, but its reply had no receipt that the app can read.
  case doneWithoutReceipt
  /// Stored on this device, to be sent when the bank can be reached.
  case queued
  /// The bank wants a second factor. After a code that did not work, this holds why.
  case needsCode(ServiceError?)
  /// It may or may not have happened. `SubmissionTracking.operation` says how to find out.
  case unknown
  /// It has not happened, and it never will.
  case failed(ServiceError)

  public func map<Other>(_ transform: (Receipt) -> Other) -> OperationOutcome<Other> {
    switch self {
    case .done(let receipt): .done(transform(receipt))
    case .doneWithoutReceipt: .doneWithoutReceipt
    case .queued: .queued
    case .needsCode(let problem): .needsCode(problem)
    case .unknown: .unknown
    case .failed(let error): .failed(error)
    }
  }
}

extension OperationOutcome: Equatable where Receipt: Equatable {}
extension OperationOutcome: Sendable where Receipt: Sendable {}
