/// The columns of a statement's workbook, in their order.
enum StatementColumn: CaseIterable {
  case date, counterparty, note, amount, balance, currency, status, category, reference

  /// In characters. A spreadsheet shows `###` for a date or a number that does not fit.
  var width: Int {
    switch self {
    case .counterparty, .note: 30
    case .amount, .balance: 24
    case .date, .currency, .status, .category, .reference: 14
    }
  }
}
