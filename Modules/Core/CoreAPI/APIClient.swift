import CoreDiagnostics
import CoreHTTP
import CorePlatform
import Foundation
import Primitives
import ServiceErrors

/// Adds the access token and the standard headers to a request, and retries it as its policy says.
@MainActor
public final class APIClient {
  private static let maximumRetries: Int = 3
  /// A request fails at once if Retry-After asks for a longer wait than this.
  public static let longestWait: TimeInterval = 10

  public let monitor: NetworkMonitor
  let log: Log
  /// Gives each request its trace context.
  public let tracer: Tracer
  public weak var authorizer: (any AccessTokenProviding)?
  private let address: String
  private let conventions: APIConventions
  private let transport: any HTTPTransport
  private let standardHeaders: @MainActor () -> [String: String]
  private let time: any TimeSource
  private let entropy: any Entropy

  public init(
    address: String,
    conventions: APIConventions = APIConventions(),
    transport: any HTTPTransport,
    time: any TimeSource,
    entropy: any Entropy,
    log: Log,
    spanRecorder: (any SpanRecording)? = nil,
    headers: @escaping @MainActor () -> [String: String]
  ) {
    self.address = address
    self.conventions = conventions
    self.transport = transport
    self.time = time
    self.entropy = entropy
    self.log = log
    standardHeaders = headers
    monitor = NetworkMonitor(time: time)
    tracer = Tracer(time: time, entropy: entropy, recorder: spanRecorder)
  }

  /// Sends a request, and decodes the body of a successful response.
  public func reply<Reply: Decodable>(
    to request: APIRequest,
    as _: Reply.Type = Reply.self
  ) async throws(ServiceError) -> Reply {
    let response = try await deliver(request).result.get()
    return try response.decoded()
  }

  /// Sends a request, and says how it ended and whether the bank may have acted on it.
  public func deliver(_ request: APIRequest) async -> Delivery {
    var delivery = Delivery(result: .failure(.bankUnavailable))
    if request.retryPolicy == .background, monitor.isBreakerOpen { return delivery }

    let generation = authorizer?.generation
    let retries = request.mayBeRetried ? Self.maximumRetries : 0
    for attempt in 0...retries {
      if attempt > 0 {
        await time.sleep(seconds: delivery.retryAfter ?? backoff(before: attempt))
      }
      await authorizeAndSend(request, generation: generation, &delivery)
      guard case .failure(.bankUnavailable) = delivery.result, !Task.isCancelled else {
        return delivery
      }
      if let wait = delivery.retryAfter, wait > Self.longestWait { break }
    }
    if request.retryPolicy != .never { monitor.recordFault() }
    return delivery
  }

  /// The whole URL that a request goes to.
  public func url(of request: APIRequest) -> String {
    let target = request.http.target
    if request.usesBasePath, target.hasPrefix(APIConventions.standardBasePath + "/") {
      return address + conventions.basePath + target.trimmingPrefix(APIConventions.standardBasePath)
    }
    return target.hasPrefix("/") ? address + target : target
  }

  /// Doubles with each attempt. The jitter keeps many devices from retrying at once.
  private func backoff(before attempt: Int) -> TimeInterval {
    let jitter = 0.5 + entropy.fraction()
    return 0.1 * Double(1 << attempt) * jitter
  }

  /// A 401 means that the bank did nothing, so sending once more with a new token does not count as a retry.
  private func authorizeAndSend(_ request: APIRequest, generation: Int?, _ delivery: inout Delivery) async {
    guard request.needsToken else { return await send(request, &delivery) }
    for _ in 1...2 {
      let token: Secret
      do {
        token = try await accessToken(generation: generation)
      } catch {
        delivery.result = .failure(error)
        return
      }
      // The app may have locked while this task waited for the token.
      guard authorizer?.generation == generation else { break }
      var authorized = request
      authorized.http.headers["authorization"] = "Bearer " + token.exposed
      await send(authorized, &delivery)

      guard case .success(let response) = delivery.result else { return }
      guard authorizer?.generation == generation else { return }
      guard response.status == 401 else {
        authorizer?.tokenWasAccepted()
        return
      }
      authorizer?.tokenWasRefused(token)
    }
    delivery.result = .failure(.signInNeeded)
  }

  private func accessToken(generation: Int?) async throws(ServiceError) -> Secret {
    guard let authorizer, authorizer.generation == generation else { throw .signInNeeded }
    return try await authorizer.accessToken()
  }

  private func send(_ request: APIRequest, _ delivery: inout Delivery) async {
    guard request.mayBeSent() else {
      delivery.result = .failure(.cancelled)
      return
    }
    let context = tracer.contextForRequest()
    let http = complete(request, context: context)
    // The rest of a path holds ids, which do not belong in a log.
    let route = request.http.path.prefix(request.logsPath ? 2 : 0).joined(separator: "/")
    var fields: [String: any Loggable] = [
      "call": PublicText("\(http.method) /\(route)"),
      "trace": PublicText(context.id.trace),
    ]
    delivery.retryAfter = nil
    do {
      let response = try await transport.send(http, timeout: request.timeout)
      update(&delivery, with: response)
      fields["status"] = response.status
      log.record("request", .info, fields)
    } catch {
      guard !Task.isCancelled else {
        delivery = Delivery(result: .failure(.cancelled), isInDoubt: true)
        return
      }
      update(&delivery, with: error)
      fields["failure"] = PublicText(String(describing: error))
      log.record("request", .warning, fields)
    }
  }

  /// Adds the bank's address and conventions, the standard headers and a W3C trace context.
  private func complete(_ request: APIRequest, context: TraceContext) -> HTTPRequest {
    var http = request.http
    http.target = url(of: request)
    if conventions.quotesIdempotencyKey, let key = http.headers["idempotency-key"] {
      http.headers["idempotency-key"] = "\"\(key)\""
    }
    http.headers.merge(standardHeaders()) { own, _ in own }
    http.headers["traceparent"] = context.traceparent
    return http
  }

  private func update(_ delivery: inout Delivery, with response: HTTPResponse) {
    // A 409 says that a request with the same key is still running, so it is not a result either.
    let isTransient = response.status >= 500 || [408, 409, 429].contains(response.status)
    if isTransient {
      delivery.result = .failure(.bankUnavailable)
      delivery.isInDoubt = true
      delivery.retryAfter = response.retryAfter(now: time.now)
    } else {
      monitor.recordAnswer()
      delivery.result = .success(response)
    }
  }

  private func update(_ delivery: inout Delivery, with error: TransportError) {
    switch error {
    case .unreachable:
      monitor.recordUnreachable(isUntrusted: false)
      delivery.result = .failure(.offline)
    case .untrusted:
      monitor.recordUnreachable(isUntrusted: true)
      authorizer?.connectionWasUntrusted()
      delivery.result = .failure(.untrusted)
    case .interrupted:
      delivery.result = .failure(.bankUnavailable)
      delivery.isInDoubt = true
    case .replyTooLarge:
      delivery.result = .failure(.unreadableReply)
      delivery.isInDoubt = true
    }
  }
}
