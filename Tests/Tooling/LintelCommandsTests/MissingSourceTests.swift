import LintelTestKit
import TestSupport
import Testing

/// A folder that git has emptied is not checked out, whatever else has been left in it.
struct MissingSourceTests {
  private static let litter: [String] = [
    ".DS_Store", "._Loan.swift", "Icon\r", "Thumbs.db", "Sources/Loans/.DS_Store",
    ".build/debug/Loans.o", "Loans.xcodeproj/xcuserdata/me.plist", ".git",
  ]

  /// A repository whose features are discovered, and in which Features/Loans is a submodule.
  private func repository() throws -> ScratchFolder {
    try ScratchFolder(files: [
      "modules.yaml": "version: 1\nkinds: {a: {}}\ndiscover: [{folders: 'Features/*'}]\nassign: [{kind: a}]",
      ".gitmodules": "[submodule \"Loans\"]\n\tpath = Features/Loans\n",
      ".gitignore": "out/\n*.log\n",
      "Features/Cards/Card.swift": "",
    ])
  }

  @Test(arguments: litter + [".gitkeep", "out/Loans.o", "build.log"])
  func aSubmoduleWithOnlyThisIsMissing(file: String) throws {
    let repo = try repository()
    try repo.write("Features/Loans/" + file, "")
    #expect(try repo.findings().map(\.place) == [".gitmodules:2 empty-module"])
  }

  @Test(arguments: [["Loan.swift"], ["Docs/README.md"], [".git", ".swift-format"]])
  func aSubmoduleWithTheseIsCheckedOut(files: [String]) throws {
    let repo = try repository()
    for file in files { try repo.write("Features/Loans/" + file, "") }
    #expect(try repo.findings().isEmpty)
  }

  @Test func aSubmoduleWithNoFolderIsMissingIfGitStillHasIt() throws {
    let repo = try repository()
    try repo.commitAll()
    #expect(try repo.findings().isEmpty)
    let commit = String(repeating: "1", count: 40)
    try repo.git("update-index", "--add", "--cacheinfo", "160000,\(commit),Features/Loans")
    #expect(try repo.findings().map(\.place) == [".gitmodules:2 empty-module"])
  }

  @Test(arguments: litter)
  func aModuleWithOnlyThisIsEmpty(file: String) throws {
    let repo = try ScratchFolder.sample(["Kit/" + file: ""], manifest: "  Kit: {kind: core, path: Kit}")
    #expect(try repo.findings().map(\.rule) == ["empty-module"])
  }

  @Test func aPathBelowAFolderOfLitterPointsToTheSubmodule() throws {
    let repo = try ScratchFolder.sample(["Kit/.DS_Store": ""], manifest: "  Kit: {kind: core, path: Kit/Sources}")
    #expect(repo.lintel("check").errors.contains("git submodule update --init"))
  }

  @Test func aTargetWhoseFolderHasOnlyLitterIsEmpty() throws {
    let repo = try ScratchFolder(files: [
      "modules.yaml": "version: 1\nkinds: {a: {}}\ndiscover: [{xcodegen: .}]\nassign: [{kind: a}]",
      "project.yml": "name: A\ntargets: {Kit: {type: framework, platform: iOS, sources: [Kit]}}",
      "Kit/Sources/.DS_Store": "",
    ])
    #expect(try repo.findings().map(\.rule) == ["empty-module"])
  }
}
