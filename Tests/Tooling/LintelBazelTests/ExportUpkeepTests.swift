import LintelTestKit
import TestSupport
import Testing

struct ExportUpkeepTests {
  @Test func aSecondExportChangesNothingAndRemovingItRestoresTheTree() throws {
    let repo = try ScratchFolder.sampleBank(files: ["Bundle/BUILD.bazel": "# Ours"])
    let before = try repo.snapshot()
    #expect(try repo.export("--dry-run").checked().output.contains("create  Log/BUILD.bazel"))
    #expect(try repo.snapshot() == before)
    try repo.export().checked()
    try repo.write("Log/New.swift", "")
    #expect(repo.export().output == "The Bazel files are up to date.\n")
    try repo.remove("Log/New.swift")
    try repo.export("--remove").checked()
    #expect(try repo.snapshot() == before)
  }

  @Test func theFileOfAModuleThatIsGoneIsDeletedThoughGitIgnoresIt() throws {
    let repo = try ScratchFolder.sampleBank(
      "  Old: {kind: core, path: Old}", files: ["Old/A.swift": "", ".gitignore": "BUILD.bazel"])
    try repo.commitAll()
    try repo.export().checked()
    try repo.replace("  Old: {kind: core, path: Old}", with: "")
    try repo.remove("Old/A.swift")
    #expect(try repo.export().checked().lines == ["update  BUILD.bazel", "delete  Old/BUILD.bazel"])
  }

  @Test func theFilesAreCurrentAfterAMove() throws {
    let repo = try ScratchFolder.sampleBank(
      above: "generate: {package: {name: Bank}, bazel: true}", files: ["Cards/Pin.swift": "struct Pin {}"])
    try repo.lintel("sync").checked()
    try repo.commitAll()
    try repo.lintel("move", "Pin", "--to", "Log").checked()
    #expect(repo.has("Log/Pin.swift"))
    #expect(repo.export().output == "The Bazel files are up to date.\n")
  }

  @Test func syncKeepsTheFilesThroughNewAndRemove() throws {
    let repo = try ScratchFolder.sampleBank(above: "generate: {package: {name: Bank}, bazel: true}")
    try repo.lintel("sync").checked()
    #expect(try repo.read("Package.swift").contains(#"exclude: ["Tests", "BUILD.bazel"]"#))
    #expect(repo.export("--remove").status == 2)
    try repo.commitAll()
    let before = try repo.snapshot()

    try repo.lintel("new", "core", "Cache").checked()
    #expect(try repo.findings().isEmpty && repo.rule("core_modules", in: ".").contains("Cache"))
    try repo.lintel("remove", "Cache").checked()
    #expect(try repo.snapshot() == before)

    try repo.replace("path: Log", with: "path: Log, visible_to: [feature]")
    #expect(try repo.findings().map { [$0.file, $0.rule] } == [["Log/BUILD.bazel", "stale-generated"]])
  }
}
