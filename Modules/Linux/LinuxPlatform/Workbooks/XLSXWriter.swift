import CXlsxWriter
import Operations
import ServiceErrors

/// Makes workbooks with libxlsxwriter.
struct XLSXWriter: WorkbookMaking {
  /// The headings count as a row.
  var rowsPerSheet: Int = Int(LXW_ROW_MAX)

  init() {}

  func beginWorkbook(
    titled title: String,
    columns: [WorkbookColumn]
  ) throws(ServiceError) -> any WorkbookWriting {
    try XLSXWorkbook(title: title, columns: columns, rowsPerSheet: rowsPerSheet)
  }
}
