import Primitives
import ServiceErrors

/// What a screen can ask of a submission.
public enum SubmissionStep: Sendable {
  case send
  case verify(code: Secret)
  /// Find out how an unknown outcome ended. If its remedy is `resend`, this may pay now.
  case check
  /// Make sure that an operation which waits for a code never happens.
  case abandon
}

/// One intent of a person, ready to send. It has one idempotency key, so no sequence of steps does it twice.
@MainActor
public struct Submission<Receipt> {
  public let needsNetwork: Bool
  /// Whether the same thing was asked for before, and has not ended.
  public let hasUnsettledTwin: Bool
  public let take: @MainActor (SubmissionStep) async -> OperationOutcome<Receipt>
  /// Nil for work that does not go through the outbox.
  public var tracking: (any SubmissionTracking)?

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
      do throws(ServiceError) {
        return .done(try await work())
      } catch {
        return .failed(error)
      }
    }
  }

  public func map<Other>(_ transform: @escaping @MainActor (Receipt) -> Other) -> Submission<Other> {
    var mapped = Submission<Other>(needsNetwork: needsNetwork, hasUnsettledTwin: hasUnsettledTwin) { step in
      await take(step).map(transform)
    }
    mapped.tracking = tracking
    return mapped
  }
}
