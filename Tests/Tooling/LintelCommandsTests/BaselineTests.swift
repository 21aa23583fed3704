import LintelTestKit
import TestSupport
import Testing

struct BaselineTests {
  private let repo: ScratchFolder

  init() throws {
    repo = try ScratchFolder.sample([
      "Cards/A.swift": "import Loans",
      "Cards/B.swift": "import Loans",
      "Money/UI.swift": "import UIKit",
    ])
    try repo.lintel("baseline").checked()
  }

  /// This text is format version 1, which every later release must read.
  @Test func theFileHasOneSortedEntryALine() throws {
    #expect(
      try repo.read("lintel-baseline.json") == """
        {
          "version": 1,
          "entries": [
            {"rule": "forbidden-framework", "module": "Money", "target": "UIKit", "count": 1},

            {"rule": "forbidden-import", "module": "Cards", "target": "Loans", "count": 2}
          ]
        }

        """)
  }

  @Test func itSurvivesMovedLinesAndRenamedFiles() throws {
    try repo.remove("Cards/A.swift")
    try repo.write("Cards/Moved/Renamed.swift", "\n\n\nimport Loans")
    let output = repo.lintel("check", "--strict").output
    #expect(output.hasSuffix("Allowed: 3 by the baseline.\n"))
    #expect(repo.lintel("check", "--strict").status == 0)
  }

  @Test func oneMoreOfTheSameFails() throws {
    try repo.write("Cards/C.swift", "import Loans")
    let findings = try repo.findings()
    let files = findings.map(\.file)
    #expect(files == ["Cards/A.swift", "Cards/B.swift", "Cards/C.swift"])
    #expect(findings[2].message.hasSuffix("(the baseline allows 2 of these 3)"))
  }

  @Test func itOnlyShrinks() throws {
    try repo.remove("Cards/A.swift")
    try repo.write("Money/UI.swift", "import SwiftUI")
    #expect(
      try repo.findings().map(\.place) == [
        "Money/UI.swift:1 forbidden-framework", "lintel-baseline.json:4 stale-baseline",
        "lintel-baseline.json:6 stale-baseline",
      ])
    let unfixed = try repo.findings("--fix").map(\.place)
    #expect(unfixed == ["Money/UI.swift:1 forbidden-framework"])
    let baseline = try repo.read("lintel-baseline.json")
    let entries = """
      [
          {"rule": "forbidden-import", "module": "Cards", "target": "Loans", "count": 1}
        ]
      """
    #expect(baseline.contains(entries))
  }

  @Test func twoBranchesThatEachFixSomethingMerge() throws {
    try repo.write("Money/More.swift", "import UIKit")
    try repo.lintel("baseline").checked()
    try repo.commitAll()
    let fixes = [("left", "Money/More.swift"), ("right", "Cards/A.swift")]
    for (branch, file) in fixes {
      try repo.git("checkout", "--quiet", "-b", branch, "main")
      try repo.remove(file)
      try repo.lintel("check", "--fix").checked()
      try repo.commitAll()
    }
    try repo.git("merge", "--quiet", "--no-edit", "left")
    #expect(repo.lintel("check", "--strict").status == 0)
  }

  @Test func aDamagedOneIsNoPassAndANewerOneIsNotOverwritten() throws {
    try repo.write("lintel-baseline.json", "{\"version\": 1, \"entries\": [")
    #expect(repo.lintel("check").status == 2)
    #expect(repo.lintel("baseline").status == 0)
    #expect(repo.lintel("check").status == 0)
    try repo.write("lintel-baseline.json", "{\"version\": 2}")
    #expect(repo.lintel("check").status == 2)
    #expect(repo.lintel("baseline").status == 2)
  }
}

struct FixTests {
  @Test func itFixesWhatNeedsNoJudgementAndKeepsComments() throws {
    let repo = try ScratchFolder.sample(
      [
        "Savings/A.swift": "import Log\nimport Loans",
        "Tests/Savings/A.swift": "import Net\nimport Log",
        "Log/Loop.swift": "import Net",
      ],
      manifest: """
          Savings:  # new
            kind: feature
            path: Savings
            tests: Tests/Savings
            dependencies:
              # shared
              - Money
        exceptions:
          - {rule: forbidden-import, module: Cards, target: Loans, reason: Gone, until: 2099-01-01}  # agreed

        """)
    let run = repo.lintel("check", "--fix", "--format", "json")
    let rules = try run.findings().map(\.rule)
    #expect(rules == ["undeclared-import", "forbidden-import", "dependency-cycle"])
    let note = "did not add Net to the dependencies of Log: the import closes a loop"
    #expect(run.errors.contains(note))
    #expect(
      try repo.read("modules.yaml").hasSuffix(
        """
          Savings:  # new
            kind: feature
            path: Savings
            tests: Tests/Savings
            dependencies:
              # shared
              - Log
            test_dependencies: [Net]
        exceptions:
          # agreed

        """))
  }
}
