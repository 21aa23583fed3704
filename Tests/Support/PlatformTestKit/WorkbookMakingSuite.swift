import Foundation
import Operations
import Primitives
import Synchronization

/// Checks a `WorkbookMaking` adapter.
public enum WorkbookMakingSuite {
  private final class MemoryExporter: Exporting {
    let document: Mutex<Data> = Mutex(Data())

    func export(_ document: Data, named name: String) -> String {
      self.document.withLock { $0 = document }
      return "memory/" + name
    }
  }

  /// - Parameter readCells: Returns the rows of a workbook's first sheet, with each text in double quotes and each
  ///   number bare.
  public static func run(
    on adapter: any WorkbookMaking,
    readCells: (_ workbook: Data) throws -> [[String]]
  ) async throws {
    let texts = ["3E48468638", "090835", "3/4", "=1+1", "<b> & ü"]
    let workbook = try adapter.beginWorkbook(titled: "Title", columns: [WorkbookColumn("A", width: 9)])
    try workbook.append(texts.map(WorkbookCell.text))
    try workbook.append([.day(Day(Date(timeIntervalSince1970: 0)))])
    try workbook.append([.amount("-12.50", currency: "USD")])
    let exporter = MemoryExporter()
    let location = try await workbook.finish(named: "a.xlsx", with: exporter)
    try require(location == "memory/a.xlsx", "hand the workbook to the exporter")

    let rows = try readCells(exporter.document.withLock { $0 })
    try require(rows.count == 4 && rows[0] == [#""A""#], "write the headings and then each row")
    try require(rows[1] == texts.map { "\"\($0)\"" }, "keep text as text")
    try require(rows[2] == ["25569"], "write a day as a date")
    try require(rows[3] == ["-12.5"], "write an amount as a number")
  }
}
