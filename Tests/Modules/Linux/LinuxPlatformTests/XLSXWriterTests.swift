import CoreStorage
import Foundation
import Operations
import PlatformTestKit
import Primitives
import TestSupport
import Testing

@testable import LinuxPlatform

struct XLSXWriterTests {
  /// Prints the cells of a sheet as JSON.
  private static let reader: String = """
    import json, sys, zipfile, xml.etree.ElementTree as xml
    sheet = xml.parse(zipfile.ZipFile(sys.argv[1]).open(f"xl/worksheets/sheet{sys.argv[2]}.xml"))
    value = lambda cell: ('"%s"' if cell.get("t") == "inlineStr" else "%s") % "".join(cell.itertext())
    print(json.dumps([[value(cell) for cell in row] for row in sheet.find("{*}sheetData")]))
    """

  private let folder: ScratchFolder

  init() throws { folder = try ScratchFolder() }

  private func cells(ofSheet number: Int) throws -> [[String]] {
    let command = ["python3", "-c", Self.reader, folder["a.xlsx"], String(number)]
    let json = try Program.run(command).checked().output
    return try JSON.decode([[String]].self, from: json.data)
  }

  @Test func itMeetsTheSuite() async throws {
    try await WorkbookMakingSuite.run(on: XLSXWriter()) { workbook in
      try folder.write("a.xlsx", bytes: Array(workbook))
      return try cells(ofSheet: 1)
    }
  }

  @Test func rowsThatDoNotFitGoOnInFurtherSheets() async throws {
    var writer = XLSXWriter()
    #expect(writer.rowsPerSheet == 1_048_576)
    writer.rowsPerSheet = 3
    let columns = [WorkbookColumn("A", width: 9)]
    let workbook = try writer.beginWorkbook(titled: "Not/valid", columns: columns)
    for number in 1...5 { try workbook.append([.amount("\(number)", currency: "JPY")]) }
    _ = try await workbook.finish(named: "a.xlsx", with: FolderExporter(Folder(folder.path)))
    let sheets = try (1...3).map { try cells(ofSheet: $0).joined().joined(separator: " ") }
    #expect(sheets == [#""A" 1 2"#, #""A" 3 4"#, #""A" 5"#])
    #expect(throws: (any Error).self) { try workbook.append([.empty]) }
  }

  @Test func anAmountHasItsCurrencysDecimals() {
    #expect(XLSXValue(.amount("1.250", currency: "KWD")) == .number(1.25, format: #"#,##0.000\ [$KWD]"#))
    #expect(XLSXValue(.amount("-5", currency: "JPY")) == .number(-5, format: #"#,##0\ [$JPY]"#))
  }

  @Test func whatASpreadsheetWouldChangeIsKeptAsText() throws {
    let large = "92233720368547758.07"
    #expect(XLSXValue(.amount(large, currency: "USD")) == .text(large + " USD"))
    let day = try #require(Day(iso: "1900-02-28"))
    #expect(XLSXValue(.day(day)) == .text("1900-02-28"))
    #expect(XLSXValue(.text("_x0041_\u{FFFF}\0")) == .text("_x005F_x0041_\u{FFFD}\u{FFFD}"))
    let long = String(repeating: "a", count: 40_000)
    #expect(XLSXValue(.text(long)) == .text(long.prefix(32_766) + "…"))
  }
}
