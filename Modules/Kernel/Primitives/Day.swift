import Foundation

/// A day of the Gregorian calendar, from 1900 to 9999. A due date is a day and no instant, so no time zone moves it.
public struct Day: Hashable, Comparable, Sendable, CustomStringConvertible {
  private static let years: ClosedRange<Int> = 1900...9999

  public let year: Int
  public let month: Int
  public let day: Int

  public init?(year: Int, month: Int, day: Int) {
    guard Self.years.contains(year), (1...12).contains(month), (1...Self.length(ofMonth: month, in: year)).contains(day)
    else { return nil }
    self.init(nearest: year, month, day)
  }

  /// Reads exactly `2027-01-31`.
  public init?(iso text: String) {
    let parts = text.utf8.split(separator: UInt8(ascii: "-"), omittingEmptySubsequences: false)
    guard parts.map(\.count) == [4, 2, 2], parts.joined().allSatisfy({ (0x30...0x39).contains($0) }) else { return nil }
    let numbers = parts.map { $0.reduce(0) { $0 * 10 + Int($1 - 0x30) } }
    self.init(year: numbers[0], month: numbers[1], day: numbers[2])
  }

  /// The day that an instant falls on in a time zone.
  public init(_ instant: Date, in zone: TimeZone = .gmt) {
    let parts = Self.calendar(in: zone).dateComponents([.year, .month, .day], from: instant)
    self.init(nearest: parts.year ?? 0, parts.month ?? 1, parts.day ?? 1)
  }

  private init(nearest year: Int, _ month: Int, _ day: Int) {
    self.year = min(max(year, Self.years.lowerBound), Self.years.upperBound)
    self.month = month
    self.day = min(day, Self.length(ofMonth: month, in: self.year))
  }

  /// Its first instant in UTC.
  public var start: Date { start(in: .gmt) }

  public func start(in zone: TimeZone) -> Date {
    Self.calendar(in: zone).date(from: DateComponents(year: year, month: month, day: day)) ?? .distantPast
  }

  public func adding(days: Int) -> Day { Day(start + .days(days)) }

  /// A day that the month lacks becomes its last. Count from the first day of a series, and 31 January gives
  /// 28 February and then 31 March.
  public func adding(months: Int) -> Day {
    let total = max(year * 12 + month - 1 + months, 0)
    return Day(nearest: total / 12, total % 12 + 1, day)
  }

  public var description: String { "\(year)-\(month < 10 ? "0" : "")\(month)-\(day < 10 ? "0" : "")\(day)" }

  public static func < (left: Day, right: Day) -> Bool {
    (left.year, left.month, left.day) < (right.year, right.month, right.day)
  }

  private static func length(ofMonth month: Int, in year: Int) -> Int {
    guard month == 2 else { return [4, 6, 9, 11].contains(month) ? 30 : 31 }
    return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28
  }

  private static func calendar(in zone: TimeZone) -> Calendar {
    var calendar = Calendar(identifier: .gregorian)
    calendar.timeZone = zone
    return calendar
  }
}

extension Day: Codable {
  public init(from decoder: any Decoder) throws {
    self = try decoder.decodeText(as: "a day such as 2027-01-31", Day.init(iso:))
  }

  public func encode(to encoder: any Encoder) throws { try description.encode(to: encoder) }
}
