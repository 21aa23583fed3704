import BankKernel
import DomainAccount
import DomainMoney
import Foundation

/// A history as CSV that a spreadsheet opens right in the customer's locale.
struct StatementCSV {
  /// Without a byte order mark, Excel reads the file in the system's old code page.
  private static let byteOrderMark: String = "\u{FEFF}"
  private static let columns: [String] = [
    "date", "counterparty", "note", "amount", "currency", "status", "category", "reference",
  ]
  /// The regions that write a decimal point, but whose spreadsheets expect semicolons.
  private static let semicolonRegions: Set<String> = ["CH", "LI"]

  private let separator: String
  private let hasDecimalComma: Bool

  /// Excel splits a line at the system's list separator, which is a semicolon wherever the comma is the decimal mark.
  init(locale: LocaleID) {
    hasDecimalComma = locale.foundation.decimalSeparator == ","
    separator = hasDecimalComma || Self.semicolonRegions.contains(locale.region ?? "") ? ";" : ","
  }

  var header: String { Self.byteOrderMark + line(Self.columns) }

  /// Stands in for a transaction that this release cannot read, so that the statement does not look complete.
  var unreadableLine: String {
    line(Self.columns.map { $0 == "status" ? "unreadable" : "" })
  }

  func line(_ transaction: Transaction) -> String {
    let amount = transaction.amount.decimalString
    return line([
      transaction.day.description,
      Self.textCell(transaction.counterparty),
      Self.textCell(transaction.note ?? ""),
      hasDecimalComma ? amount.replacing(".", with: ",") : amount,
      transaction.amount.currency.code,
      transaction.status.rawValue,
      transaction.category.rawValue,
      Self.textCell(transaction.reference),
    ])
  }

  private func line(_ cells: [String]) -> String {
    cells.joined(separator: separator) + "\r\n"
  }

  /// Text that a spreadsheet would run as a formula gets a leading apostrophe.
  private static func textCell(_ raw: String) -> String {
    let text = raw.withoutControls
    let start = text.normalizedForInput.unicodeScalars.prefix(1)
    let isFormula = start.contains(where: "=+-@".unicodeScalars.contains)
    return quotedIfNeeded(isFormula ? "'" + text : text)
  }

  /// It works on scalars, since a combining mark would hide a quote inside a `Character`.
  private static func quotedIfNeeded(_ text: String) -> String {
    let scalars = text.unicodeScalars
    guard scalars.contains(where: "\",;".unicodeScalars.contains) else { return text }
    let escaped = scalars.map { $0 == "\"" ? "\"\"" : String($0) }
    return "\"" + escaped.joined() + "\""
  }
}
