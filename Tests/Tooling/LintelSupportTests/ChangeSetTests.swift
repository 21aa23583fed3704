import LintelSupport
import TestSupport
import Testing

struct ChangeSetTests {
  private func plan(in folder: ScratchFolder) throws -> ChangeSet {
    var changes = ChangeSet(root: folder.path)
    try changes.create("new/deep/a", text: "a")
    try changes.write("kept", bytes: Array("changed".utf8))
    changes.delete("old/gone")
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

  @Test func anUpdateKeepsALinkALink() throws {
    let folder = try ScratchFolder(files: ["real": "before"])
    try folder.link("kept", to: "real")
    var changes = ChangeSet(root: folder.path)
    try changes.write("kept", bytes: Array("after".utf8))
    try changes.apply()
    #expect(try folder.read("real") == "after")
  }
}
