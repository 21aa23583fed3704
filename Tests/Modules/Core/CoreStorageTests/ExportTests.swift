import Foundation
import Operations
import PlatformTestKit
import TestSupport
import Testing

@testable import CoreStorage

struct ExportTests {
  private let folder: ScratchFolder

  init() throws { folder = try ScratchFolder() }

  @Test(arguments: [true, false])
  func anExportIsInNoFileUntilItIsWhole(linksUnnamedFiles: Bool) throws {
    let exporter = FolderExporter(Folder(folder.path), linksUnnamedFiles: linksUnnamedFiles)
    let export = try exporter.beginExport(named: "a.csv")
    try export.append(Data([1]))
    #expect(try folder.snapshot().isEmpty)
    #expect(try export.finish() == folder["a.csv"])
    #expect(try folder.snapshot() == ["a.csv": [1]])
    #expect(try folder.mode(of: "a.csv") == 0o600)
  }

  @Test func aFileSystemWithoutUnnamedFilesMeetsTheSuite() throws {
    let exporter = FolderExporter(Folder(folder.path), linksUnnamedFiles: false)
    try ExportingSuite.run(on: exporter) { try Data(contentsOf: URL(filePath: $0)) }
  }

  @Test func onlyTheAppsAbandonedFilesAreRemoved() throws {
    let abandoned = [
      "statement-2027-01-15.csv.partial", "statement-2027-01-15-2.csv.partial",
      "my-data.json.partial", ".export-\(UUID().uuidString).partial",
    ]
    let others = ["statement-2027-01-15.csv", "film.mp4.partial", "taxes.csv.partial"]
    for name in abandoned + others { try folder.write(name, "text") }
    let inUse = try PartialFile(in: Folder(folder.path))
    FolderExporter(Folder(folder.path)).removeUnfinishedExports()
    let left = try folder.snapshot().keys.map { folder[$0] }
    #expect(Set(left) == Set(others.map { folder[$0] } + [inUse.path]))
    withExtendedLifetime(inUse) {}
  }

  @Test func abandonedFilesAreFoundAfterTheFolderHasChanged() throws {
    try folder.makeFolder("home")
    let home = Folder(folder["home"])
    let exporter = FolderExporter(
      Folder(folder["new"]), home: home, defaultFolder: Folder(folder["default"]), linksUnnamedFiles: false)
    _ = try ExportNotes(home: home).add(Folder(folder["drive"]))
    try folder.write("default/my-data.json.partial", "text")
    exporter.removeUnfinishedExports()

    // The drive is plugged in again.
    try folder.write("drive/.export-\(UUID().uuidString).partial", "text")
    exporter.removeUnfinishedExports()
    _ = try exporter.export(Data([1]), named: "a.csv")
    #expect(try folder.snapshot().keys.sorted() == ["default", "drive", "home", "new", "new/a.csv"])
  }
}
