import Foundation
import Primitives

extension Day {
  /// Reads a typed day: year first in any locale, or else in the locale's order. The year has four digits.
  public init?(typed text: String, locale: LocaleID) {
    let parts = text.normalizedForInput.split { "-./ ".contains($0) }
    let numbers = parts.compactMap { $0.allSatisfy(\.isASCIIDigit) ? Int($0) : nil }
    guard parts.count == 3, numbers.count == 3 else { return nil }
    if parts[0].count == 4 {
      self.init(year: numbers[0], month: numbers[1], day: numbers[2])
    } else if Self.writesMonthFirst(locale) {
      self.init(year: numbers[2], month: numbers[0], day: numbers[1])
    } else {
      self.init(year: numbers[2], month: numbers[1], day: numbers[0])
    }
  }

  /// Such as `Jan 31, 2027`.
  public func formatted(_ locale: LocaleID) -> String {
    start.formatted(Self.style(.abbreviated, locale))
  }

  /// Such as `January 2027`.
  public func monthName(_ locale: LocaleID) -> String {
    start.formatted(Self.style(nil, locale).month(.wide).year())
  }

  private static func style(
    _ length: Date.FormatStyle.DateStyle?,
    _ locale: LocaleID
  ) -> Date.FormatStyle {
    Date.FormatStyle(
      date: length,
      locale: locale.foundation,
      calendar: Calendar(identifier: .gregorian),
      timeZone: .gmt)
  }

  private static func writesMonthFirst(_ locale: LocaleID) -> Bool {
    guard let sample = Day(year: 2001, month: 11, day: 22) else { return false }
    let written = sample.start.formatted(style(.numeric, locale))
    return written.normalizedForInput.hasPrefix("11")
  }
}
