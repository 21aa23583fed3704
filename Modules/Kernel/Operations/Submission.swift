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

/// A write that is ready to send. It has one idempotency key, so no sequence of steps carries it out twice.
@MainActor
public struct Submission<Receipt> {
  public let needsNetwork: Bool
  /// Whether the customer has asked for the same thing before, and that operation is still pending.
  public let hasPendingDuplicate: Bool
  /// Nil for work that does not go through the outbox.
  public let tracking: (any SubmissionTracking)?
  public let perform: @MainActor (SubmissionStep) async -> OperationOutcome<Receipt>

  public init(
    needsNetwork: Bool = true,
    hasPendingDuplicate: Bool = false,
    tracking: (any SubmissionTracking)? = nil,
    perform: @escaping @MainActor (SubmissionStep) async -> OperationOutcome<Receipt>
  ) {
    self.needsNetwork = needsNetwork
    self.hasPendingDuplicate = hasPendingDuplicate
    self.tracking = tracking
    self.perform = perform
  }

  /// Work that needs no key, because it stays on the device or can safely be done again.
  public static func direct(
    needsNetwork: Bool,
    _ work: @escaping @MainActor () async throws(ServiceError) -> Receipt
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
    Submission<Other>(
      needsNetwork: needsNetwork,
      hasPendingDuplicate: hasPendingDuplicate,
      tracking: tracking,
      perform: { step in await perform(step).map(transform) }
    )
  }
}
