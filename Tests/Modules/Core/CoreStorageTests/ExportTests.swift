import CoreStorage
import Foundation
import Operations
import TestSupport
import Testing

struct ExportTests {
  @Test func anExportHasItsNameOnlyWhenItIsWholeAndLeavesNothingIfItNeverIs() throws {
    let folder = try ScratchFolder()
    do {
      let export = try FolderExporter(Folder(folder.path)).beginExport(named: "a.csv")
      try export.append(Data([1]))
      try withExtendedLifetime(export) {
        let files = try folder.snapshot()
        #expect(files == ["a.csv.partial": [1]])
      }
    }
    #expect(try folder.snapshot().isEmpty)
  }
}
