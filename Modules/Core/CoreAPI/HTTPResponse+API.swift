import CoreHTTP
import Foundation
import Primitives
import ServiceErrors

extension HTTPResponse {
  private struct Problem: Decodable {
    let code: String
    let detail: String
  }

  /// The error that an unsuccessful response describes.
  public var failure: ServiceError {
    guard let problem = try? JSON.decode(Problem.self, from: body) else { return .unreadableReply }
    return .refused(Refusal(code: problem.code, detail: problem.detail))
  }

  /// The body of a successful response. Any other response throws its `failure`.
  public func decoded<Reply: Decodable>(as _: Reply.Type = Reply.self) throws(ServiceError) -> Reply {
    guard isSuccess else { throw failure }
    guard let reply = try? JSON.decode(Reply.self, from: body) else { throw .unreadableReply }
    return reply
  }

  /// The Retry-After header, which holds seconds or a date, as a wait of a day at most.
  func retryAfter(now: Date) -> TimeInterval? {
    guard let text = headers["retry-after"] else { return nil }
    let seconds = Int(text).map(TimeInterval.init) ?? Self.parseDate(text)?.timeIntervalSince(now)
    return seconds.map { min(max($0, 0), .days(1)) }
  }

  private static func parseDate(_ text: String) -> Date? {
    let strategy = Date.ParseStrategy(
      format: """
        \(weekday: .abbreviated), \(day: .twoDigits) \(month: .abbreviated) \(year: .defaultDigits) \
        \(hour: .twoDigits(clock: .twentyFourHour, hourCycle: .zeroBased)):\
        \(minute: .twoDigits):\(second: .twoDigits) GMT
        """,
      locale: Locale(identifier: "en_US_POSIX"),
      timeZone: .gmt
    )
    return try? strategy.parse(text)
  }
}
