import LintelTestKit
import TestSupport
import Testing

struct ExportUpkeepTests {
  @Test func aSecondExportChangesNothingAndRemovingItRestoresTheTree() throws {
    let repo = try ScratchFolder.sampleBank(files: ["Bundle/BUILD.bazel": "# Ours"])
    let before = try repo.snapshot()
    let plan = try repo.export("--dry-run").checked().output
    #expect(plan.contains("create  Log/BUILD.bazel"))
    #expect(try repo.snapshot() == before)
    try repo.export().checked()
    try repo.write("Log/New.swift", "")
    #expect(repo.export().output == "The Bazel files are up to date.\n")
    try repo.remove("Log/New.swift")
    try repo.export("--remove").checked()
    #expect(try repo.snapshot() == before)
  }

  @Test func theFileOfAModuleThatIsGoneIsDeletedThoughGitIgnoresIt() throws {
    let files = ["Old/A.swift": "", ".gitignore": "BUILD.bazel"]
    let repo = try ScratchFolder.sampleBank("  Old: {kind: core, path: Old}", files: files)
    try repo.commitAll()
    try repo.export().checked()
    try repo.replace("  Old: {kind: core, path: Old}", with: "")
    try repo.remove("Old/A.swift")
    let changes = try repo.export().checked().lines
    #expect(changes == ["update  BUILD.bazel", "delete  Old/BUILD.bazel"])
  }

  @Test func theFilesAreCurrentAfterAMove() throws {
    let settings = "generate: {package: {name: Bank}, bazel: true}"
    let repo = try ScratchFolder.sampleBank(above: settings, files: ["Cards/Pin.swift": "struct Pin {}"])
    try repo.lintel("sync").checked()
    try repo.commitAll()
    try repo.lintel("move", "Pin", "--to", "Log").checked()
    #expect(repo.has("Log/Pin.swift"))
    #expect(repo.export().output == "The Bazel files are up to date.\n")
  }

  @Test func syncKeepsTheFilesThroughNewAndRemove() throws {
    let settings = "generate: {package: {name: Bank}, bazel: true}"
    let repo = try ScratchFolder.sampleBank(above: settings)
    try repo.lintel("sync").checked()
    let package = try repo.read("Package.swift")
    #expect(package.contains(#"exclude: ["Tests", "BUILD.bazel"]"#))
    #expect(repo.export("--remove").status == 2)
    try repo.commitAll()
    let before = try repo.snapshot()

    try repo.lintel("new", "core", "Cache").checked()
    #expect(try repo.findings().isEmpty)
    #expect(try repo.rule("core_modules", in: ".").contains("Cache"))
    try repo.lintel("remove", "Cache").checked()
    #expect(try repo.snapshot() == before)

    try repo.replace("path: Log", with: "path: Log, visible_to: [feature]")
    let findings = try repo.findings().map { [$0.file, $0.rule] }
    #expect(findings == [["Log/BUILD.bazel", "stale-generated"]])
  }
}
