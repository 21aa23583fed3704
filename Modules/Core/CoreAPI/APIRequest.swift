import CoreHTTP
import Foundation
import Primitives

/// A request to the bank's API.
public struct APIRequest: Sendable {
  /// Whether the client retries a request that fails. A caller that retries must choose `never`, since nested retries
  /// multiply.
  public enum RetryPolicy: Sendable {
    /// The client retries up to three times. Nothing is sent while the circuit breaker is open.
    case background
    /// The client retries up to three times. The customer is waiting, so it is sent even if the breaker is open.
    case userInitiated
    /// The client sends it once, and the caller decides what happens next.
    case never
  }

  public var http: HTTPRequest
  public var retryPolicy: RetryPolicy
  var needsToken: Bool = true
  /// False for a URL that the bank has made, where any part of the path may be an id.
  public var logsPath: Bool = true
  /// How long it may stall. A long reply on a slow link may take longer than this.
  var timeout: TimeInterval = 20
  /// Lets a POST that has no idempotency key be retried. Set it only if a second one can do no harm.
  public var isSafeToRepeat: Bool = false
  /// Asked just before each attempt leaves. If it returns false, the request ends as `cancelled`.
  public var mayBeSent: @MainActor @Sendable () -> Bool = { true }
  /// Whether the target starts with the standard base path, which the client replaces with the bank's.
  private(set) var usesBasePath: Bool = false

  /// - Parameter path: What follows the base path. Each part is encoded, so an id cannot change the path.
  public init(
    _ method: String,
    _ path: [String],
    query: [String: String] = [:],
    body: Data? = nil,
    retry: RetryPolicy
  ) {
    var target = APIConventions.standardBasePath + "/" + path.map(\.percentEncoded).joined(separator: "/")
    if !query.isEmpty {
      target += "?" + Form.encode(query)
    }
    var http = HTTPRequest(method, target)
    if let body {
      http.headers["content-type"] = "application/json"
      http.body = body
    }
    self.init(http, retry: retry)
    usesBasePath = true
  }

  public init(_ http: HTTPRequest, retry: RetryPolicy) {
    self.http = http
    retryPolicy = retry
  }

  /// The same request, for someone who is not signed in.
  public var anonymous: APIRequest {
    var request = self
    request.needsToken = false
    return request
  }

  /// A POST is never sent again unless it has an idempotency key, or says that it is safe.
  var mayBeRetried: Bool {
    guard retryPolicy != .never else { return false }
    return http.method != "POST" || isSafeToRepeat || http.headers["idempotency-key"] != nil
  }
}
