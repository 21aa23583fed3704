import DomainAccount
import DomainMoney
import SharedKernel

/// A history as CSV (RFC 4180).
enum Statement {
  static let header: String = "date,counterparty,note,amount,currency,status,category,reference\r\n"

  static func line(_ item: Transaction) -> String {
    [
      item.day.description, cell(item.counterparty), cell(item.note ?? ""), item.amount.decimalString,
      item.amount.currency.code, item.status.rawValue, item.category.rawValue, cell(item.reference),
    ].joined(separator: ",") + "\r\n"
  }

  /// Text that a spreadsheet would run as a formula gets a leading apostrophe. An amount is no text, and stays as it is.
  private static func cell(_ raw: String) -> String {
    let text = raw.withoutControls
    let isFormula = text.normalizedForInput.unicodeScalars.first.map("=+-@".unicodeScalars.contains) == true
    let safe = isFormula ? "'" + text : text
    guard safe.unicodeScalars.contains(where: "\",;".unicodeScalars.contains) else { return safe }
    return "\"" + safe.unicodeScalars.map { $0 == "\"" ? "\"\"" : String($0) }.joined() + "\""
  }
}
