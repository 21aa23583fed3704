#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// A calendar day, written `2027-06-30`.
package struct Day: Comparable, Sendable, CustomStringConvertible {
  package let description: String

  /// Nil unless the text is year, month and day, and that day exists.
  package init?(_ text: String) {
    let fields = text.split(separator: "-", omittingEmptySubsequences: false)
    let numbers = fields.map { Int($0) ?? 0 }
    guard numbers.count == 3 else { return nil }
    let (year, month, day) = (numbers[0], numbers[1], numbers[2])
    // Days are compared as text, so the year must have four digits, and the month and day at most two.
    guard (1000...9999).contains(year), month < 100, day < 100 else { return nil }
    let components = DateComponents(timeZone: .gmt, year: year, month: month, day: day)
    guard components.isValidDate(in: Calendar(identifier: .gregorian)) else {
      return nil
    }
    self.init(year: year, month: month, day: day)
  }

  package init(year: Int, month: Int, day: Int) {
    let padded = [year, month, day].map { $0 < 10 ? "0\($0)" : "\($0)" }
    description = padded.joined(separator: "-")
  }

  package static func < (left: Day, right: Day) -> Bool {
    left.description < right.description
  }
}
