import LintelTestKit
import TestSupport
import Testing

struct DefaultOwnerTests {
  private static let listed: String = "modules:\n  Net: {kind: core, path: Core/Net}"
  private static let discovered: String = "discover: [{folders: \"Core/{name}\"}]\nassign: [{kind: core}]"

  private func repository(
    _ modules: String,
    scaffold: String = ""
  ) throws -> ScratchFolder {
    let manifest = """
      version: 1
      generate: {codeowners: CODEOWNERS}
      kinds:
        core:
          owner: "@bank/platform"
          rules: [missing-owner]
          scaffold: {folder: Core, \(scaffold)}
      \(modules)

      """
    let repo = try ScratchFolder(files: [
      "modules.yaml": manifest,
      "Core/Net/Net.swift": "struct Net {}\n",
      "Core/Net/Retry.swift": "struct Retry {}\n",
    ])
    try repo.lintel("sync").checked()
    return repo
  }

  private func ownerLineCount(in repo: ScratchFolder) throws -> Int {
    try repo.read("modules.yaml").ranges(of: "owner:").count
  }

  @Test(arguments: [listed, discovered])
  func aKindsOwnerIsUsedEverywhere(modules: String) throws {
    let repo = try repository(modules)
    #expect(repo.lintel("check", "--strict").status == 0)
    #expect(try repo.read("CODEOWNERS").contains("/Core/Net/ @bank/platform\n"))
    let page = repo.lintel("graph", "--format", "html").output
    #expect(page.contains("@bank/platform"))

    try repo.commitAll()
    try repo.replace("@bank/platform", with: "@bank/network")
    let diff = repo.lintel("diff", "--since", "HEAD", "--format", "json")
    #expect(diff.output.contains(#""owners": ["@bank/network", "@bank/platform"]"#))
  }

  @Test(arguments: [listed, discovered], [[], ["--owner", "@bank/platform"]])
  func aNewModuleDoesNotRepeatItsKindsOwner(
    modules: String,
    options: [String]
  ) throws {
    let repo = try repository(modules)
    try repo.lintel(["new", "core", "Cache"] + options).checked()
    #expect(try ownerLineCount(in: repo) == 1)
    let owners = try repo.read("CODEOWNERS")
    #expect(owners.contains("/Core/CoreCache/ @bank/platform\n"))
  }

  @Test(arguments: [
    ([], "@bank/new"),
    (["--owner", "@bank/cache"], "@bank/cache"),
  ])
  func theOptionAndTheScaffoldWinOverTheKind(
    options: [String],
    owner: String
  ) throws {
    let repo = try repository(Self.listed, scaffold: "owner: \"@bank/new\"")
    try repo.lintel(["new", "core", "Cache"] + options).checked()
    #expect(try repo.read("CODEOWNERS").contains("/Core/CoreCache/ \(owner)\n"))
  }

  @Test func theKindsOwnerIsWrittenWhereAssignWouldGiveAnother() throws {
    let repo = try repository(Self.listed + "\nassign: [{owner: \"@bank/other\"}]")
    try repo.lintel("new", "core", "Cache", "--owner", "@bank/platform").checked()
    let owners = try repo.read("CODEOWNERS")
    #expect(owners.contains("/Core/CoreCache/ @bank/platform\n"))
  }

  @Test func aMoveToANewModuleDoesNotRepeatItsKindsOwner() throws {
    let repo = try repository(Self.listed)
    let move = ["move", "Core/Net/Retry.swift", "--to", "CoreRetry"]
    try repo.lintel(move + ["--kind", "core"]).checked()
    #expect(try ownerLineCount(in: repo) == 1)
    let owners = try repo.read("CODEOWNERS")
    #expect(owners.contains("/Core/CoreRetry/ @bank/platform\n"))
  }
}
