import CoreHTTP
import CoreLogging
import Foundation
import SharedKernel

/// The session, as the client needs it.
@MainActor
public protocol Authorizing: AnyObject {
  /// Changes at each lock and sign-out. A call that began in one era sends nothing in another.
  var era: Int { get }
  func accessToken() async throws(ServiceError) -> Secret
  func tokenWasRefused(_ token: Secret)
  func tokenWasAccepted()
  func connectionWasUntrusted()
}

/// Adds the token and the standard headers to a call, and owns its retries in the foreground.
@MainActor
public final class APIClient {
  private static let retries: Int = 3
  /// A person does not wait for a longer Retry-After.
  private static let longestWait: TimeInterval = 10

  public let monitor: NetworkMonitor
  public weak var authorizer: (any Authorizing)?
  private let address: String
  private let transport: any HTTPTransport
  private let headers: @MainActor () -> [String: String]
  private let time: any TimeSource
  private let entropy: any Entropy
  private let log: Log

  public init(
    address: String, transport: any HTTPTransport, time: any TimeSource, entropy: any Entropy, log: Log,
    headers: @escaping @MainActor () -> [String: String]
  ) {
    self.address = address
    self.transport = transport
    self.headers = headers
    self.time = time
    self.entropy = entropy
    self.log = log
    monitor = NetworkMonitor(time: time)
  }

  public func reply<Reply: Decodable>(to request: APIRequest, as _: Reply.Type = Reply.self) async throws(ServiceError)
    -> Reply
  {
    try await deliver(request).result.get().decoded()
  }

  public func deliver(_ request: APIRequest) async -> Delivery {
    var delivery = Delivery(result: .failure(.bankUnavailable))
    if request.owner == .background, monitor.isBreakerOpen { return delivery }
    let era = authorizer?.era
    for attempt in 0...(request.mayBeRetried ? Self.retries : 0) {
      if attempt > 0 {
        await time.sleep(seconds: delivery.retryAfter ?? 0.1 * Double(1 << attempt) * (0.5 + entropy.fraction()))
      }
      await authorizeAndSend(request, in: era, &delivery)
      guard case .failure(.bankUnavailable) = delivery.result, !Task.isCancelled else { return delivery }
      if delivery.retryAfter ?? 0 > Self.longestWait { break }
    }
    if request.owner != .caller { monitor.recordFault() }
    return delivery
  }

  /// A 401 means that the bank did nothing, so sending once more with a new token is no retry.
  private func authorizeAndSend(_ request: APIRequest, in era: Int?, _ delivery: inout Delivery) async {
    guard request.needsToken else { return await send(request, &delivery) }
    for _ in 1...2 {
      var request = request
      let token: Secret
      do throws(ServiceError) {
        guard let authorizer, authorizer.era == era else { throw .signInNeeded }
        token = try await authorizer.accessToken()
        guard authorizer.era == era else { throw .signInNeeded }
      } catch {
        delivery.result = .failure(error)
        return
      }
      request.http.headers["authorization"] = "Bearer " + token.exposed
      await send(request, &delivery)
      guard case .success(let response) = delivery.result, authorizer?.era == era else { return }
      guard response.status == 401 else { return authorizer?.tokenWasAccepted() ?? () }
      authorizer?.tokenWasRefused(token)
    }
    delivery.result = .failure(.signInNeeded)
  }

  private func send(_ request: APIRequest, _ delivery: inout Delivery) async {
    var http = request.http
    let trace = entropy.bytes(16).hex
    if http.target.hasPrefix("/") { http.target = address + http.target }
    http.headers.merge(headers()) { own, _ in own }
    http.headers["traceparent"] = "00-\(trace)-\(entropy.bytes(8).hex)-00"
    // The rest of a path holds ids.
    var fields: [String: any Loggable] = [
      "call": PublicText(http.method + " /" + http.path.prefix(2).joined(separator: "/")), "trace": PublicText(trace),
    ]
    delivery.retryAfter = nil
    do {
      let response = try await transport.send(http, timeout: request.timeout)
      fields["status"] = response.status
      note(response, &delivery)
    } catch {
      guard !Task.isCancelled else {
        delivery = Delivery(result: .failure(.cancelled), isInDoubt: true)
        return
      }
      fields["failure"] = PublicText(String(describing: error))
      note(error, &delivery)
    }
    log.record("request", fields["status"] == nil ? .warning : .info, fields)
  }

  private func note(_ response: HTTPResponse, _ delivery: inout Delivery) {
    // A 409 says that the same key is still in flight. It is no result.
    guard response.status >= 500 || [408, 409, 429].contains(response.status) else {
      monitor.recordAnswer()
      delivery.result = .success(response)
      return
    }
    delivery = Delivery(
      result: .failure(.bankUnavailable), isInDoubt: true, retryAfter: response.retryAfter(now: time.now))
  }

  private func note(_ error: TransportError, _ delivery: inout Delivery) {
    switch error {
    case .unreachable:
      monitor.recordUnreachable()
      delivery.result = .failure(.offline)
    case .untrusted:
      monitor.recordUnreachable()
      authorizer?.connectionWasUntrusted()
      delivery.result = .failure(.untrusted)
    case .interrupted: delivery = Delivery(result: .failure(.bankUnavailable), isInDoubt: true)
    case .replyTooLarge: delivery = Delivery(result: .failure(.unreadableReply), isInDoubt: true)
    }
  }
}

extension HTTPResponse {
  /// In seconds or as a date, and a day at most.
  fileprivate func retryAfter(now: Date) -> TimeInterval? {
    guard let text = headers["retry-after"] else { return nil }
    let format = Date.ParseStrategy(
      format: """
        \(weekday: .abbreviated), \(day: .twoDigits) \(month: .abbreviated) \(year: .defaultDigits) \
        \(hour: .twoDigits(clock: .twentyFourHour, hourCycle: .zeroBased)):\(minute: .twoDigits):\(second: .twoDigits) GMT
        """, locale: LocaleID.standard.foundation, timeZone: .gmt)
    let seconds = Int(text).map(TimeInterval.init) ?? (try? format.parse(text))?.timeIntervalSince(now)
    return seconds.map { min(max($0, 0), .days(1)) }
  }
}
