import ServiceErrors

/// Makes `.xlsx` workbooks. Their cells have types, so a spreadsheet does not guess at them as it does in a CSV file.
public protocol WorkbookMaking: Sendable {
  /// - Parameter title: The name of the first sheet, of 25 characters at most. Further sheets add a number to it.
  func beginWorkbook(
    titled title: String,
    columns: [WorkbookColumn]
  ) throws(ServiceError) -> any WorkbookWriting
}

/// A workbook that is being written. It keeps its rows out of memory, and leaves nothing behind unless it is finished.
public protocol WorkbookWriting: AnyObject, Sendable {
  /// When a sheet is full, the rows go on in a new one with the same headings.
  func append(_ row: [WorkbookCell]) throws(ServiceError)
  /// Hands the whole workbook to the exporter. Returns where it went.
  func finish(
    named name: String,
    with exporter: any Exporting
  ) async throws(ServiceError) -> String
}

public struct WorkbookColumn: Equatable, Sendable {
  public let heading: String
  /// In characters.
  public let width: Int

  public init(_ heading: String, width: Int) {
    self.heading = heading
    self.width = width
  }
}
