import CoreHTTP
import Foundation
import ServiceErrors

/// How a request ended, after all of its attempts.
public struct Delivery: Sendable {
  /// The bank's response. A server error, or a response that asks to try later, is a failure.
  public var result: Result<HTTPResponse, ServiceError>
  /// Whether any attempt was sent and brought no answer, so that the bank may still act on it.
  public var isInDoubt: Bool = false
  /// How long the bank asked the app to wait.
  public var retryAfter: TimeInterval?
}
