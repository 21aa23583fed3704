import Foundation

/// A day of the Gregorian calendar, from 1900 to 9999. It is not an instant, so no time zone moves it.
public struct Day: Hashable, Comparable, Sendable, CustomStringConvertible {
  private static let years: ClosedRange<Int> = 1900...9999
  private static let shortestMonth: Int = 28
  private static let utcCalendar: Calendar = calendar(in: .gmt)

  public let year: Int
  public let month: Int
  public let day: Int

  public init?(year: Int, month: Int, day: Int) {
    guard Self.years.contains(year), (1...12).contains(month), day >= 1 else { return nil }
    self.init(nearest: year, month, day)
    guard self.day == day else { return nil }
  }

  /// Reads exactly `2027-01-31`.
  public init?(iso text: String) {
    let dash = UInt8(ascii: "-")
    let zero = UInt8(ascii: "0")
    let digits = zero...UInt8(ascii: "9")
    let parts = text.utf8.split(separator: dash, omittingEmptySubsequences: false)
    guard parts.map(\.count) == [4, 2, 2] else { return nil }
    guard parts.joined().allSatisfy({ digits.contains($0) }) else { return nil }
    let numbers = parts.map { part in
      part.reduce(0) { number, digit in number * 10 + Int(digit - zero) }
    }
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
    // A sync decodes many days, so the calendar is asked only about one that the month may lack.
    let isInEveryMonth = day <= Self.shortestMonth
    self.day = isInEveryMonth ? day : min(day, Self.length(ofMonth: month, in: self.year))
  }

  /// Its first instant in UTC.
  public var start: Date { start(in: .gmt) }

  public func start(in zone: TimeZone) -> Date {
    let components = DateComponents(year: year, month: month, day: day)
    return Self.calendar(in: zone).date(from: components) ?? .distantPast
  }

  public func adding(days: Int) -> Day { Day(start + .days(days)) }

  /// A day that the month lacks becomes its last. Count from the first day of a series, and 31 January gives
  /// 28 February and then 31 March.
  public func adding(months: Int) -> Day {
    let total = max(year * 12 + month - 1 + months, 0)
    return Day(nearest: total / 12, total % 12 + 1, day)
  }

  public var description: String {
    "\(year)-\(Self.twoDigits(month))-\(Self.twoDigits(day))"
  }

  public static func < (left: Day, right: Day) -> Bool {
    (left.year, left.month, left.day) < (right.year, right.month, right.day)
  }

  private static func length(ofMonth month: Int, in year: Int) -> Int {
    let first = DateComponents(year: year, month: month, day: 1)
    guard let date = utcCalendar.date(from: first) else { return shortestMonth }
    return utcCalendar.range(of: .day, in: .month, for: date)?.count ?? shortestMonth
  }

  private static func twoDigits(_ number: Int) -> String {
    number < 10 ? "0\(number)" : "\(number)"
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

  public func encode(to encoder: any Encoder) throws {
    try description.encode(to: encoder)
  }
}
