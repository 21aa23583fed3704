/// Why a read or a write did not work, in the terms that decide what a customer can do about it.
public enum ServiceError: Error, Codable, Equatable, Sendable {
  /// Nothing left the device.
  case offline
  /// The bank answered with a fault of its own, or not in time.
  case bankUnavailable
  /// The certificate or its pin was wrong, so nothing was sent.
  case untrusted
  case signInNeeded
  case unreadableReply
  case refused(Refusal)
  case notFound
  /// The bank never got the operation, and has voided its key.
  case notDelivered
  case expired
  case cancelled
  case storageFull
  case storageDamaged
  /// A file could not be read or written, though it may be sound.
  case storageUnavailable
  /// A later release wrote it. It is left as it is.
  case storageTooNew

  /// An edit was not saved, since its object has changed after the customer saw it.
  /// It is a refusal and not a case of its own, since errors are part of the outbox's stored format.
  public static let conflict: ServiceError = .refused(Refusal(code: "edit_conflict", detail: ""))
}
