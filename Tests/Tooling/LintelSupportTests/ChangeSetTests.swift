import Foundation
import LintelSupport
import TestSupport
import Testing

struct ChangeSetTests {
  private func plan(in folder: ScratchFolder) throws -> ChangeSet {
    var changes = ChangeSet(root: folder.path)
    try changes.create("new/deep/a", text: "a")
    try changes.write("kept", bytes: Array("changed".utf8))
    try changes.delete("old/gone")
    try changes.create("last/b", text: "b")
    return changes
  }

  @Test func everyChangeIsMadeAndNothingIsLeftOver() throws {
    let folder = try ScratchFolder(files: ["kept": "before", "old/gone/x": "x"])
    try plan(in: folder).apply()
    let paths = try folder.snapshot().keys.sorted()
    #expect(paths == ["kept", "last", "last/b", "new", "new/deep", "new/deep/a"])
    #expect(try folder.read("kept") == "changed")
  }

  @Test func aFailureUndoesTheChangesBeforeIt() throws {
    // A file stands where the last change needs a folder.
    let folder = try ScratchFolder(files: [
      "kept": "before",
      "old/gone/x": "x",
      "last": "",
    ])
    let before = try folder.snapshot()
    #expect(throws: Failure.self) { try plan(in: folder).apply() }
    #expect(try folder.snapshot() == before)
  }

  @Test func twoHardLinksTakeOneEditAndRefuseTwo() throws {
    let folder = try ScratchFolder(files: ["one": "before"])
    try FileManager.default.linkItem(atPath: folder["one"], toPath: folder["two"])
    var changes = ChangeSet(root: folder.path)
    try changes.write("one", bytes: Array("after".utf8))
    let refusal = #expect(throws: Failure.self) { try changes.write("two", bytes: Array("other".utf8)) }
    #expect(refusal?.cause == "two and one are one file, and each needs a different edit")
    try changes.write("two", bytes: Array("after".utf8))
    try changes.apply()
    #expect(try folder.read("two") == "after")
  }

  @Test func anUpdateKeepsALinkALink() throws {
    let folder = try ScratchFolder(files: ["real": "before"])
    try folder.link("kept", to: "real")
    var changes = ChangeSet(root: folder.path)
    try changes.write("kept", bytes: Array("after".utf8))
    try changes.apply()
    #expect(try folder.read("real") == "after")
  }

  @Test(arguments: ["kept", "old/gone/x", "old/gone/new", "new/deep/a"])
  func aFileThatIsSavedAfterThePlanStopsEveryChange(path: String) throws {
    let folder = try ScratchFolder(files: ["kept": "before", "old/gone/x": "x"])
    let changes = try plan(in: folder)
    try folder.write(path, "saved")
    let saved = try folder.snapshot()
    let failure = #expect(throws: Failure.self) { try changes.apply() }
    #expect(failure?.cause.hasPrefix("\(path) changed while") == true)
    #expect(try folder.snapshot() == saved)
  }

  @Test(arguments: ["kept", "old/gone/x", "old/gone/new"])
  func aFileIsComparedWithItsFirstReadAndNotALaterOne(path: String) throws {
    let folder = try ScratchFolder(files: ["kept": "before", "old/gone/x": "x"])
    try ReadLog.recording {
      _ = try ["kept", "old/gone/x"].parallelMap { try Files.read(folder[$0]) }
      _ = try Files.entries(of: folder["old/gone"])
      try folder.write(path, "saved")
      #expect(throws: Failure.self) { try plan(in: folder) }
    }
  }

  @Test func aSavedFileThatIsNotChangedStopsNothing() throws {
    let folder = try ScratchFolder(files: ["kept": "before", "old/gone/x": "x", "other": ""])
    try ReadLog.recording {
      _ = try Files.read(folder["other"])
      try folder.write("other", "saved")
      _ = try Files.read(folder["other"])
      try plan(in: folder).apply()
    }
    #expect(try folder.read("kept") == "changed")
  }

  @Test func changesThatArePlannedInAPreviewBecomeOneChange() throws {
    let folder = try ScratchFolder(files: ["twice": "1", "back": "1", "gone": "1"])
    try folder.link("alias", to: "twice")
    var changes = ChangeSet(root: folder.path)
    try ReadLog.recording {
      _ = try Files.read(folder["alias"])
      for path in ["twice", "back", "new/a", "new/b"] { try changes.write(path, bytes: [0x32]) }
      try changes.delete("gone")
      var later = ChangeSet(root: folder.path)
      try changes.preview {
        #expect(try Files.read(folder["alias"]) == [0x32])
        #expect(try Files.contents(of: folder.path) == ["alias", "back", "new/a", "new/b", "twice"])
        for path in ["twice", "new/a", "gone"] { try later.write(path, bytes: [0x33]) }
        try later.write("back", bytes: [0x31])
        try later.delete("new/b")
      }
      changes.append(later)
    }
    let summary = changes.changes.map { "\($0.action.rawValue) \($0.path)" }
    #expect(summary == ["update twice", "create new/a", "update gone"])
    try changes.apply()
    #expect(try ["twice", "back", "new/a", "gone"].map(folder.read) == ["3", "1", "3", "3"])
  }

  @Test func twoNamesOfOneFileCannotGetDifferentContent() throws {
    let folder = try ScratchFolder(files: ["real": "before"])
    try folder.link("alias", to: "real")
    var changes = ChangeSet(root: folder.path)
    for path in ["real", "alias"] { try changes.write(path, bytes: [0x31]) }
    #expect(changes.changes.count == 1)
    #expect(throws: Failure.self) { try changes.write("alias", bytes: [0x32]) }
  }

  @Test func aMoveThatIsUndoneLeavesTheOldContentInTheOldPlace() throws {
    let folder = try ScratchFolder(files: ["a/moved": "a longer text", "last": ""])
    let before = try folder.snapshot()
    var changes = ChangeSet(root: folder.path)
    try changes.move("a/moved", to: "b/moved", bytes: Array("short".utf8))
    // A file stands where this change needs a folder.
    try changes.create("last/b", text: "b")
    #expect(throws: Failure.self) { try changes.apply() }
    #expect(try folder.snapshot() == before)
  }
}
