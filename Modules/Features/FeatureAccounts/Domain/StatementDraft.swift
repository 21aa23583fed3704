/// The first and last day of a statement, as they are typed. An empty one leaves that end open.
struct StatementDraft {
  enum Format {
    case workbook, csv
  }

  var from: String = ""
  var to: String = ""
  /// A platform that cannot write workbooks always gets CSV.
  var format: Format = .workbook
}
