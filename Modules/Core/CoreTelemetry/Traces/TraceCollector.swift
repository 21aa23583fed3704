import CoreAPI
import CoreDiagnostics
import CoreHTTP
import CorePlatform
import Foundation
import Primitives

/// A server that takes OTLP over HTTP.
///
/// It is not called through `APIClient`. So it gets neither a token nor the device's id, and its failures cannot open
/// the circuit breaker, show the app as offline or lock it.
public struct TraceCollector: Sendable {
  enum Reply {
    /// OTLP forbids sending the spans of a partial success again.
    case accepted(PartialSuccess?)
    /// OTLP forbids sending the same spans again.
    case rejected(status: Int)
    /// - Parameter retryAfter: How long the collector asked the app to wait.
    case tryLater(reason: String, retryAfter: TimeInterval?)
  }

  /// It is also the longest that a stalled collector can hold up the app's exit.
  private static let timeout: TimeInterval = 5
  private static let retryableStatuses: Set<Int> = [429, 502, 503, 504]

  private let url: String
  private let transport: any HTTPTransport

  /// - Parameter url: The whole URL, which usually ends in `/v1/traces`.
  public init(url: String, transport: any HTTPTransport) {
    self.url = url
    self.transport = transport
  }

  func send(_ spans: [Span], time: any TimeSource) async -> Reply {
    let response: HTTPResponse
    do {
      let body = try JSON.encode(OTLPRequest(spans))
      let headers = ["content-type": "application/json"]
      let request = HTTPRequest("POST", url, headers: headers, body: body)
      response = try await transport.send(request, timeout: Self.timeout)
    } catch {
      return .tryLater(reason: String(describing: error), retryAfter: nil)
    }
    if response.isSuccess { return .accepted(PartialSuccess(responseBody: response.body)) }
    guard Self.retryableStatuses.contains(response.status) else { return .rejected(status: response.status) }
    return .tryLater(reason: String(response.status), retryAfter: response.retryAfter(now: time.now))
  }
}
