import CoreHTTP
import Foundation

/// Sends one HTTPS request, once. It never retries and never follows a redirect.
///
/// Any status is a response, not an error. Cancelling the task ends the request.
/// It asks for a reply in gzip, and returns the body inflated.
public protocol HTTPTransport: Sendable {
  /// - Parameter timeout: How long the request may stall, as `StallTimer` measures it. The whole may take longer.
  func send(_ request: HTTPRequest, timeout: TimeInterval) async throws(TransportError) -> HTTPResponse
}

/// The outbox relies on these being exact: a payment counts as not sent only after the first two.
public enum TransportError: Error, Equatable {
  /// No byte of the request was sent.
  case unreachable
  /// The certificate chain, its dates or the pin was wrong, the URL is not HTTPS, or there are no pins. No byte was sent.
  case untrusted
  /// The request may have arrived. When in doubt, throw this.
  case interrupted
  /// The inflated body is over the transport's limit, which is 16 MB unless it is told otherwise.
  case replyTooLarge
}

/// The transport of an app that has been given no bank.
public struct NoTransport: HTTPTransport {
  public init() {}

  public func send(_ request: HTTPRequest, timeout: TimeInterval) throws(TransportError) -> HTTPResponse {
    throw .unreachable
  }
}
