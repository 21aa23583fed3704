import ServiceErrors

/// How a span ended. The list is closed, since even the code of a refusal is a server's text and may name someone.
public enum SpanOutcome: String, Sendable {
  case ok, queued, cancelled
  case needsCode = "needs_code"
  case refused, offline, unavailable, untrusted, expired
  case signInNeeded = "sign_in_needed"
  case unreadableReply = "unreadable_reply"
  case storageFailed = "storage_failed"
  /// The bank may or may not have acted.
  case unknown

  /// - Parameter failure: Nil for a success.
  public init(failure: ServiceError?) {
    switch failure {
    case nil: self = .ok
    case .cancelled: self = .cancelled
    case .refused, .notFound: self = .refused
    case .offline: self = .offline
    case .bankUnavailable, .notDelivered: self = .unavailable
    case .untrusted: self = .untrusted
    case .expired: self = .expired
    case .signInNeeded: self = .signInNeeded
    case .unreadableReply: self = .unreadableReply
    case .storageFull, .storageDamaged, .storageUnavailable, .storageTooNew: self = .storageFailed
    }
  }

  /// False for a success, and for work that the customer has stopped or that goes on later.
  public var isFailure: Bool {
    ![.ok, .queued, .cancelled, .needsCode].contains(self)
  }
}
