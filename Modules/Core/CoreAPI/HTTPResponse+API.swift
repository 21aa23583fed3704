import CoreHTTP
import Foundation
import Primitives
import ServiceErrors

extension HTTPResponse {
  /// The three forms of a date that RFC 9110 has every recipient accept.
  private static let dateFormats: [String] = [
    "EEE, dd MMM yyyy HH:mm:ss 'GMT'",
    "EEEE, dd-MMM-yy HH:mm:ss 'GMT'",
    "EEE MMM d HH:mm:ss yyyy",
  ]

  /// The error that an unsuccessful response describes.
  public var failure: ServiceError {
    if status == 412 { return .conflict }
    // The body of a redirect says nothing of how the request ended.
    guard !(300..<400).contains(status),
      let refusal = try? JSON.decode(ProblemBody.self, from: body).refusal(status: status)
    else { return .unreadableReply }
    return .refused(refusal)
  }

  /// Whether its body is problem details that name their problem. A gateway's message, such as
  /// `{"message": "Forbidden"}`, can be shown as a `failure`, but does not prove that the bank refused the request.
  public var hasProblemDetails: Bool {
    (try? JSON.decode(ProblemBody.self, from: body))?.isProblemDetails == true
  }

  /// The body of a successful response. Any other response throws its `failure`.
  public func decoded<Reply: Decodable>(as _: Reply.Type = Reply.self) throws(ServiceError) -> Reply {
    guard isSuccess else { throw failure }
    if body.isEmpty, let nothing = Nothing() as? Reply { return nothing }
    guard let reply = try? JSON.decode(Reply.self, from: body) else { throw .unreadableReply }
    return reply
  }

  /// The Retry-After header, which holds seconds or a date, as a wait of a day at most.
  package func retryAfter(now: Date) -> TimeInterval? {
    guard let text = headers["retry-after"] else { return nil }
    // A date is by the server's clock, which this device's may not agree with.
    let serverNow = headers["date"].flatMap(Self.parseDate) ?? now
    let seconds = TimeInterval(text) ?? Self.parseDate(text)?.timeIntervalSince(serverNow)
    guard let seconds, seconds.isFinite else { return nil }
    return min(max(seconds, 0), .days(1))
  }

  private static func parseDate(_ text: String) -> Date? {
    let formatter = DateFormatter()
    formatter.locale = Locale(identifier: "en_US_POSIX")
    formatter.timeZone = .gmt
    for format in dateFormats {
      formatter.dateFormat = format
      if let date = formatter.date(from: text) { return date }
    }
    return nil
  }
}
