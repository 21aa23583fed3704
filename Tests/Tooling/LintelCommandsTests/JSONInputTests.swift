import LintelTestKit
import TestSupport
import Testing

/// Each JSON file that `lintel` reads may hold any valid JSON, including what a YAML parser refuses.
struct JSONInputTests {
  private static let members: [String] = [
    #""x-note": "\ud83c\udfe6""#,
    "\"x-\(String(repeating: "k", count: 2000))\": 1",
    "\"x-note\"\n: 1",
  ]

  private static let listed: String = "modules: {App: {kind: app, type: executable, path: App}}"

  private func repository(_ modules: String, _ files: [String: String]) throws -> ScratchFolder {
    let repo = try ScratchFolder(files: files)
    try repo.write("modules.yaml", "version: 1\nkinds: {app: {}}\nassign: [{kind: app}]\n" + modules)
    try repo.write("App/Main.swift", "")
    return repo
  }

  @Test(arguments: members)
  func aBaseline(member: String) throws {
    let repo = try ScratchFolder.sample(["Cards/A.swift": "import Loans"])
    try repo.lintel("baseline").checked()
    try repo.replace(#""version""#, with: member + #", "version""#, in: "lintel-baseline.json")
    #expect(repo.lintel("check", "--strict").status == 0)
  }

  @Test func aBaselineWhoseLastEntryWasDeletedByHand() throws {
    let repo = try ScratchFolder.sample(["Cards/A.swift": "import Loans"])
    try repo.lintel("baseline").checked()
    try repo.replace("}\n  ]", with: "},\n\n  ]", in: "lintel-baseline.json")
    #expect(repo.lintel("check", "--strict").status == 0)
  }

  @Test(arguments: members, ["", "\u{FEFF}"])
  func aCoverageReport(member: String, byteOrderMark: String) throws {
    let file = #"{"filename": "/a/App/Main.swift", "summary": {"lines": {"count": 2, "covered": 1}}}"#
    let report = byteOrderMark + #"{\#(member), "data": [{"files": [\#(file)]}]}"#
    let repo = try repository(Self.listed + "\ncoverage: [{floor: 50}]", ["report.json": report])
    #expect(repo.lintel("coverage", "report.json").status == 0)
  }

  @Test(arguments: members)
  func aPodspec(member: String) throws {
    let podspec = #"{\#(member), "name": "App", "source_files": "App/*.swift"}"#
    let repo = try repository("discover: [{cocoapods: App.podspec.json}]", ["App.podspec.json": podspec])
    #expect(repo.lintel("check").status == 0)
  }

  @Test(arguments: members)
  func aLockFile(member: String) throws {
    let pins = #"{\#(member), "version": 2, "pins": []}"#
    let repo = try repository(Self.listed, ["Package.resolved": pins])
    #expect(repo.lintel("sbom", "App").status == 0)
  }
}
