import DomainAccount
import DomainMoney
import Primitives

/// A history as CSV (RFC 4180).
enum StatementCSV {
  static let header: String = "date,counterparty,note,amount,currency,status,category,reference\r\n"

  static func line(_ transaction: Transaction) -> String {
    let cells = [
      transaction.day.description,
      textCell(transaction.counterparty),
      textCell(transaction.note ?? ""),
      transaction.amount.decimalString,
      transaction.amount.currency.code,
      transaction.status.rawValue,
      transaction.category.rawValue,
      textCell(transaction.reference),
    ]
    return cells.joined(separator: ",") + "\r\n"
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
