import CXlsxWriter
import Operations
import ServiceErrors

/// Makes workbooks with libxlsxwriter.
public struct XLSXWriter: WorkbookMaking {
  /// The headings count as a row.
  var rowsPerSheet: Int = Int(LXW_ROW_MAX)

  public init() {}

  public func beginWorkbook(
    titled title: String,
    columns: [WorkbookColumn]
  ) throws(ServiceError) -> any WorkbookWriting {
    try XLSXWorkbook(title: title, columns: columns, rowsPerSheet: rowsPerSheet)
  }
}
