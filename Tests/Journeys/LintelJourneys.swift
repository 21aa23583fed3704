import TestSupport
import Testing

/// The built `lintel`, as a shell and git run it.
struct LintelJourneys {
  private let lintel: String = Project.program("lintel")

  @Test func aFindingEndsWithStatusOneAndHasNoColourInAPipe() throws {
    let repo = try ScratchFolder(files: [
      "modules.yaml": "version: 1\nkinds: {a: {may_import: []}}\nmodules: {A: {kind: a, path: A}}",
      "A/A.swift": "import UIKit",
    ])
    let run = try Program.run([lintel, "check", "--root", repo.path])
    #expect(run.status == 1)
    #expect(run.output.hasPrefix("A/A.swift:1:1: error: "))
    #expect(!run.output.contains("\u{1B}"))
  }

  @Test func theHookStopsACommitThatBreaksARule() throws {
    let repo = try ScratchFolder(files: [
      "it's/modules.yaml": "version: 1\nkinds: {a: {}}\nmodules: {A: {kind: a, path: A}}",
      "it's/A/A.swift": "",
    ])
    try repo.commitAll()
    try repo.git("config", "core.hooksPath", ".git/hooks")
    for _ in 1...2 { try Program.run([lintel, "hook", "--root", repo["it's"]]).checked() }
    let author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    let git = ["git", "-C", repo.path] + author
    let commit = git + ["commit", "--allow-empty", "-m", "More"]
    #expect(try Program.run(commit, environment: ["LINTEL": lintel]).status == 0)
    try repo.write("it's/Stray.swift", "")
    let refused = try Program.run(commit, environment: ["LINTEL": lintel])
    #expect(refused.status == 1 && refused.errors.contains("unassigned-source"))

    try repo.write(".git/hooks/pre-commit", "mine")
    #expect(try Program.run([lintel, "hook", "--root", repo["it's"]]).status == 2)
    #expect(try repo.read(".git/hooks/pre-commit") == "mine")
  }
}
