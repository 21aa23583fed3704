import LintelTestKit
import TestSupport
import Testing

struct CodeOwnersTests {
  /// A checkout whose modules.yaml is in this folder.
  private func checkout(
    codeowners: String,
    in folder: String = "."
  ) throws -> ScratchFolder {
    let manifest = """
      version: 1
      generate:
        codeowners: \(codeowners)
      kinds: {feature: {}}
      modules:
        Cards: {kind: feature, path: Features/Cards, owner: "@bank/cards"}
      """
    let repo = try ScratchFolder(files: [
      "\(folder)/modules.yaml": manifest,
      "\(folder)/Features/Cards/A.swift": "",
    ])
    try repo.commitAll()
    return repo
  }

  private func rules(in file: String, of repo: ScratchFolder) throws -> [String] {
    try repo.read(file).split(separator: "\n").dropFirst().map(String.init)
  }

  @Test func otherPathsGetOwnersAndTheLineThatMustWinComesLast() throws {
    let paths = """
      {modules.yaml: "@bank/platform", "*.md": "@bank/docs", "Features/**/*.xcstrings": ["@bank/words", w@bank.example], \
      /Features/: "@bank/leads", "*": "@bank/all"}
      """
    let repo = try checkout(codeowners: "{file: .github/CODEOWNERS, paths: \(paths)}")
    try repo.lintel("sync").checked()
    #expect(
      try rules(in: ".github/CODEOWNERS", of: repo) == [
        "* @bank/all",
        "/Features/ @bank/leads",
        "/Features/Cards/ @bank/cards",
        "/Features/**/*.xcstrings @bank/words w@bank.example",
        "/modules.yaml @bank/platform",
        "/**/*.md @bank/docs",
      ])
  }

  @Test func fromASubfolderPatternsStartAtTheTop() throws {
    let paths = #"{"*": "@bank/ios", modules.yaml: "@bank/platform", ../android/: "@bank/android"}"#
    let setting = "{file: ../../.github/CODEOWNERS, paths: \(paths)}"
    let repo = try checkout(codeowners: setting, in: "apps/my ios")
    let run = try repo.lintel(["sync"], in: "apps/my ios").checked()
    #expect(run.errors.isEmpty)
    #expect(
      try rules(in: ".github/CODEOWNERS", of: repo) == [
        "/apps/android/ @bank/android",
        #"/apps/my\ ios/ @bank/ios"#,
        #"/apps/my\ ios/Features/Cards/ @bank/cards"#,
        #"/apps/my\ ios/modules.yaml @bank/platform"#,
      ])
    #expect(repo.lintel(["check", "--strict"], in: "apps/my ios").status == 0)

    try repo.commitAll()
    try repo.replace("@bank/cards", with: "@bank/loans", in: "apps/my ios/modules.yaml")
    #expect(repo.lintel(["check"], in: "apps/my ios").status == 1)
    try repo.lintel(["sync"], in: "apps/my ios").checked()
    let diff = try repo.lintel(["diff", "--since", "HEAD"], in: "apps/my ios").checked()
    #expect(!diff.output.contains("stale-generated"))
  }

  @Test func aFileThatNoHostReadsGetsANote() throws {
    let repo = try checkout(codeowners: ".github/CODEOWNERS", in: "ios")
    let notes = try repo.lintel(["sync"], in: "ios").checked().errors
    #expect(notes.contains("such as ../.github/CODEOWNERS"))
    let written = try rules(in: "ios/.github/CODEOWNERS", of: repo)
    #expect(written == ["/ios/Features/Cards/ @bank/cards"])
  }

  private static let unwritableSettings: [(codeowners: String, cause: String)] = [
    ("../../CODEOWNERS", "leaves the git checkout"),
    ("../README.md", "leaves the repository"),
    (#"{file: CODEOWNERS, paths: {../../a: "@bank/a"}}"#, "leaves the git checkout"),
    ("{file: CODEOWNERS, paths: {a: platform team}}", "cannot name"),
    ("{file: CODEOWNERS, paths: {a: }}", "no owner"),
  ]

  @Test(arguments: unwritableSettings)
  func whatCannotBeWrittenIsRefused(codeowners: String, cause: String) throws {
    let repo = try checkout(codeowners: codeowners, in: "ios")
    let run = repo.lintel(["sync"], in: "ios")
    #expect(run.status == 2, "\(run.errors)")
    #expect(run.errors.contains(cause), "\(run.errors)")
  }
}
