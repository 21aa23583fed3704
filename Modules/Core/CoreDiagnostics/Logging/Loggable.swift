import ServiceErrors

/// A value that may stand in a log or an event. `String`, secrets and personal types do not conform, so logging one
/// does not compile.
public protocol Loggable: Sendable {
  var logText: String { get }
}

/// Text that is safe to log, because it comes from the program and says nothing about a customer.
public struct PublicText: Loggable {
  public let logText: String

  public init(_ text: String) { logText = text }
}

extension Int: Loggable {
  public var logText: String { String(self) }
}

extension Bool: Loggable {
  public var logText: String { String(self) }
}

extension ServiceError: Loggable {
  /// A refusal's detail may name people and amounts, so only its code is given.
  public var logText: String {
    guard case .refused(let refusal) = self else { return String(describing: self) }
    return refusal.code
  }
}
