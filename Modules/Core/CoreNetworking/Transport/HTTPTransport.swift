import CoreHTTP
import Foundation

/// Sends one request, once. It never retries and never follows a redirect.
public protocol HTTPTransport: Sendable {
  func send(_ request: HTTPRequest, timeout: TimeInterval) async throws(TransportError) -> HTTPResponse
}

public enum TransportError: Error, Equatable {
  /// No byte of the request was sent.
  case unreachable
  /// The chain or the pin was wrong, so no byte was sent.
  case untrusted
  /// The request may have arrived.
  case interrupted
  case replyTooLarge
}

/// Whom a connection must reach. The chain is verified and the key is pinned: neither check replaces the other.
public struct Trust: Codable, Sendable {
  /// In PEM.
  public var anchor: String
  /// The SHA-256 of each public key that may answer, in Base64.
  public var pins: [String]

  public init(anchor: String, pins: [String]) {
    self.anchor = anchor
    self.pins = pins
  }
}
