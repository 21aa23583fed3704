import LintelRules
import LintelSources
import LintelSupport
import TestSupport
import Testing

@testable import LintelLanguageServer

struct DiskWatcherTests {
  private let folder: ScratchFolder
  private var watcher: DiskWatcher

  init() throws {
    folder = try ScratchFolder(files: [
      "modules.yaml": "{version: 1, kinds: {core: {}}, modules: {Pay: {kind: core, path: Pay}}}",
      ".gitmodules": "",
      "Pay/Pay.swift": "struct Pay {}",
    ])
    let repository = try Repository(root: folder.path, vocabulary: Catalog.vocabulary)
    watcher = DiskWatcher(try Inspection(repository), readSince: FileStamp.now)
    // The first poll names what was written just before the check.
    _ = watcher.takeChanges()
  }

  /// Saves as most editors do.
  private func saveByRenaming(_ path: String, _ text: String) throws {
    try folder.write(path + ".tmp", text)
    try Files.move(folder[path + ".tmp"], to: folder[path])
  }

  @Test(arguments: ["Pay/Pay.swift", ".gitmodules"])
  mutating func aSaveByRenamingChangesTheFileAndNotItsFolder(path: String) throws {
    try saveByRenaming(path, "// A longer text than before.")
    let changes = watcher.takeChanges()
    let laterChanges = watcher.takeChanges()
    #expect(changes == [path])
    #expect(laterChanges.isEmpty)
  }

  @Test
  mutating func aNewFileChangesItsFolder() throws {
    // A folder's stamp changes only once the file system's clock has moved on.
    let stamp = FileStamp(of: folder["Pay"])
    while FileStamp(of: folder["Pay"]) == stamp { try saveByRenaming("Pay/New.swift", "") }
    let changes = watcher.takeChanges()
    #expect(changes == ["Pay"])
  }
}
