/// How an operation stands. A lost reply is `unknown`, and never `failed`.
public enum OperationOutcome<Receipt> {
  case done(Receipt)
  /// Stored on this device, to be sent when the bank can be reached.
  case queued
  /// The bank wants a second factor. After a code that did not work, this holds why.
  case needsCode(ServiceError?)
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

public enum SubmissionStep: Sendable {
  case send
  case verify(code: Secret)
  /// Ask the bank how an unknown outcome ended.
  case check
  /// Make sure that an operation which waits for a code never happens.
  case abandon
}

/// One intent of a person, ready to send. It has one idempotency key, so no sequence of steps does it twice.
@MainActor
public struct Submission<Receipt> {
  public let needsNetwork: Bool
  /// Whether the very same request was made before, and its outcome is still unknown.
  public let hasUnsettledTwin: Bool
  public let take: @MainActor (SubmissionStep) async -> OperationOutcome<Receipt>

  public init(
    needsNetwork: Bool = true, hasUnsettledTwin: Bool = false,
    take: @escaping @MainActor (SubmissionStep) async -> OperationOutcome<Receipt>
  ) {
    self.needsNetwork = needsNetwork
    self.hasUnsettledTwin = hasUnsettledTwin
    self.take = take
  }

  /// Work that needs no key, because it stays on the device or can safely be done again.
  public static func direct(
    needsNetwork: Bool, _ work: @escaping @MainActor () async throws(ServiceError) -> Receipt
  ) -> Submission {
    Submission(needsNetwork: needsNetwork) { _ in
      do throws(ServiceError) { return .done(try await work()) } catch { return .failed(error) }
    }
  }

  public func map<Other>(_ transform: @escaping @MainActor (Receipt) -> Other) -> Submission<Other> {
    Submission<Other>(needsNetwork: needsNetwork, hasUnsettledTwin: hasUnsettledTwin) { await take($0).map(transform) }
  }
}

/// An order that has passed its rules, for the person to review, and the submission that carries it out.
public struct Proposal<Order, Receipt> {
  public let order: Order
  public let submission: Submission<Receipt>

  public init(_ order: Order, _ submission: Submission<Receipt>) {
    self.order = order
    self.submission = submission
  }
}
