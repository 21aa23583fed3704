import Foundation
import Operations
import Primitives

/// A cell as the file format holds it. A date or a number that a spreadsheet would change is kept as text.
enum XLSXValue: Equatable {
  case text(String)
  case number(Double, format: String)

  private static let mostDigits: Int = 15
  private static let longestText: Int = 32_767
  /// The number of 1 January 1970.
  private static let unixEpochDay: Double = 25_569
  /// The number of 1 March 1900. Spreadsheets disagree about the days before it.
  private static let firstDay: Double = 61

  /// Nil for an empty cell.
  init?(_ cell: WorkbookCell) {
    switch cell {
    case .empty, .text(""): return nil
    case .text(let text): self = .text(Self.fitted(text))
    case .day(let day): self = Self.value(of: day)
    case .amount(let digits, let currency): self = Self.value(of: digits, in: currency)
    }
  }

  private static func value(of day: Day) -> XLSXValue {
    let number = day.start.timeIntervalSince1970 / .days(1) + unixEpochDay
    guard number >= firstDay else { return .text(day.description) }
    return .number(number, format: "yyyy\\-mm\\-dd")
  }

  private static func value(of digits: String, in currency: String) -> XLSXValue {
    guard digits.count(where: \.isASCIIDigit) <= mostDigits, let number = Double(digits) else {
      return .text("\(digits) \(currency)")
    }
    let decimals = digits.drop { $0 != "." }.dropFirst().count
    let fraction = decimals > 0 ? "." + String(repeating: "0", count: decimals) : ""
    return .number(number, format: "#,##0\(fraction)\\ [$\(currency)]")
  }

  private static func fitted(_ raw: String) -> String {
    var text = raw.withoutControls
    // XML cannot hold U+FFFE and U+FFFF, and a spreadsheet reads `_x0041_` as the escape for `A`.
    if text.unicodeScalars.contains(where: { $0 == "_" || $0.value >= 0xFFFE }) {
      text.replace(/[\u{FFFE}\u{FFFF}]/.matchingSemantics(.unicodeScalar), with: "\u{FFFD}")
      text.replace(/_(?=x[0-9A-Fa-f]{1,4}_)/.matchingSemantics(.unicodeScalar), with: "_x005F_")
    }
    guard text.utf16.count > longestText else { return text }
    return String(decoding: text.utf16.prefix(longestText - 1), as: UTF16.self) + "…"
  }
}
