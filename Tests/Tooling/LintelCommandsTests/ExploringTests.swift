import Foundation
import LintelTestKit
import TestSupport
import Testing

struct GraphTests {
  @Test func whyShowsEveryShortestChainWithItsLines() throws {
    let repo = try ScratchFolder.sample(["Loans/Loans.swift": ""])
    #expect(
      repo.lintel("why", "Shell", "Money").output == """
        Shell → Cards → Money
          Shell imports Cards  Shell/Shell.swift:1
          Cards imports Money  Cards/Cards.swift:1
        Shell → Loans → Money
          Shell imports Loans  Shell/Shell.swift:2
          Loans lists Money    modules.yaml:21

        """)
    let unrelated = repo.lintel("why", "Loans", "Log").output
    #expect(unrelated == "Loans does not depend on Log.\n")
  }

  @Test func focusKeepsWhatAModuleNeedsAndWhatNeedsIt() throws {
    struct Graph: Decodable {
      struct Module: Decodable {
        let name: String
        let dependencies: [String]
        let imports: [String]
      }
      let modules: [Module]
    }
    let repo = try ScratchFolder.sample(["Cards/Trace.swift": "import Log"])
    let run = repo.lintel("graph", "--format", "json", "--focus", "Net")
    let modules = try run.decoded(as: Graph.self).modules
    #expect(modules.map(\.name) == ["Shell", "Cards", "Net", "Log"])
    #expect(modules[1].dependencies == ["Money", "Net"])
    #expect(modules[1].imports == ["Log", "Money", "Net"])
  }
}

struct AffectedTests {
  private struct Report: Decodable {
    struct Entry: Decodable {
      let name: String
      let reason: String
    }
    struct Shard: Decodable { let tests: [String] }
    let modules: [Entry]
    let tests: [Entry]
    let shards: [Shard]
  }

  private let repo: ScratchFolder

  init() throws {
    repo = try ScratchFolder.sample(
      [
        "Kit/Kit.swift": "",
        "Savings/Savings.swift": "",
        "Tests/Savings/A.swift": "import Kit",
        "Pkg/Disk/Disk.swift": "",
      ],
      manifest: """
          Kit: {kind: testing, path: Kit}
          Savings: {kind: feature, path: Savings, tests: Tests/Savings, test_dependencies: [Kit]}
          Disk: {kind: core, path: Pkg/Disk}

        """)
    try repo.commitAll()
    try repo.git("checkout", "--quiet", "-b", "work")
  }

  private func report(_ options: String...) throws -> Report {
    let command = ["affected", "--since", "main", "--format", "json"]
    return try repo.lintel(command + options).checked().decoded(as: Report.self)
  }

  @Test func aChangeReachesItsDependentsEachWithAReason() throws {
    try repo.append("// more", to: "Log/Log.swift")
    try repo.write("README.md", "")
    #expect(
      repo.lintel("affected", "--since", "main").output == """
        Modules
          Shell  it depends on Cards
          Cards  it depends on Net
          Net    it depends on Log
          Log    Log/Log.swift changed
        Tests
          CardsTests  Cards is affected
        Changes since main reach 4 modules and 1 test target. In no module: 1 changed file.

        """)
    let filter = repo.lintel("affected", "--since", "main", "--format", "filter")
    #expect(filter.output == "^(CardsTests)\\.\n")
  }

  private static let untrackedFiles: [(String, [String], [String])] = [
    ("Tests/Cards/new fïle.json", [], ["CardsTests"]),
    ("Kit/New.swift", ["Kit"], ["SavingsTests"]),
    ("Pkg/Package.swift", ["Disk"], []),
    ("Pkg/Package.resolved", ["Disk"], []),
    ("docs/a.md", [], []),
  ]

  @Test(arguments: untrackedFiles)
  func anUntrackedFileCounts(
    path: String,
    modules: [String],
    tests: [String]
  ) throws {
    try repo.write(path, "")
    let report = try report()
    #expect(report.modules.map(\.name) == modules)
    #expect(report.tests.map(\.name) == tests)
  }

  @Test(arguments: [
    "modules.yaml",
    "Package.resolved",
    "App.xcodeproj/project.xcworkspace/xcshareddata/swiftpm/Package.resolved",
  ])
  func aFileThatGovernsEverythingReachesEverything(path: String) throws {
    try repo.write(path, ((try? repo.read(path)) ?? "") + "# more\n")
    #expect(try report().modules.count == 9)
  }

  @Test func bothEndsOfARenameCountButNotWhatHappenedOnTheOtherBranch() throws {
    try repo.git("checkout", "--quiet", "main")
    try repo.append("// more", to: "Log/Log.swift")
    try repo.commitAll()
    try repo.git("checkout", "--quiet", "work")
    try repo.write("Kit/Keep.swift", "")
    try repo.git("mv", "Savings/Savings.swift", "Pkg/Disk/Savings.swift")
    try repo.commitAll()
    #expect(try report().modules.map(\.name) == ["Kit", "Savings", "Disk"])
  }

  @Test func shardsDivideTheTestsAndNoneIsEmpty() throws {
    let filter = repo.lintel("affected", "--since", "main", "--format", "filter")
    #expect(filter.output == "^$\n")
    try repo.append("# more\n", to: "modules.yaml")
    let sharded = try report("--shards", "5")
    #expect(sharded.shards.map(\.tests) == [["CardsTests"], ["SavingsTests"]])
  }

  @Test func whatGitCannotTellIsNeverNothing() throws {
    for reference in ["nope", "--output=x"] {
      let run = repo.lintel("affected", "--since=\(reference)")
      #expect(run.errors.contains("git knows no commit"))
    }
    try repo.commitAll()
    let clone = try ScratchFolder()
    try clone.git("clone", "--quiet", "--depth", "1", "file://" + repo.path, ".")
    let run = clone.lintel("affected", "--since", "HEAD")
    #expect(run.status == 2)
    #expect(run.errors.contains("shallow clone"))
  }
}
