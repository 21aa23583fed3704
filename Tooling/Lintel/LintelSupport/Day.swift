/// A calendar day, written `2027-06-30`.
package struct Day: Comparable, Sendable, CustomStringConvertible {
  package let description: String

  /// Nil unless the text is year, month and day, and that day exists.
  package init?(_ text: String) {
    let parts = text.split(separator: "-", omittingEmptySubsequences: false).map { Int($0) ?? 0 }
    guard parts.count == 3, (1000...9999).contains(parts[0]), (1...12).contains(parts[1]) else { return nil }
    let isLeapYear = parts[0] % 4 == 0 && (parts[0] % 100 != 0 || parts[0] % 400 == 0)
    let lengths = [31, isLeapYear ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
    guard (1...lengths[parts[1] - 1]).contains(parts[2]) else { return nil }
    self.init(year: parts[0], month: parts[1], day: parts[2])
  }

  package init(year: Int, month: Int, day: Int) {
    description = [year, month, day].map { $0 < 10 ? "0\($0)" : "\($0)" }.joined(separator: "-")
  }

  package static func < (left: Day, right: Day) -> Bool { left.description < right.description }
}
