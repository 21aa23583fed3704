import LintelTestKit
import TestSupport
import Testing

struct SARIFFingerprintTests {
  private struct Log: Decodable {
    struct Run: Decodable {
      let results: [Result]
    }

    struct Result: Decodable {
      let ruleId: String
      let partialFingerprints: [String: String]
    }

    let runs: [Run]
  }

  private static let own: String = "lintelFinding/v1"
  private static let gitHubs: String = "primaryLocationLineHash"

  /// The fingerprints of the forbidden imports in a file of Cards.
  private func fingerprints(
    of source: String,
    in file: String = "Cards/A.swift"
  ) throws -> [[String: String]] {
    let run = try ScratchFolder.sample([file: source]).lintel("check", "--format", "sarif")
    let results = try run.decoded(as: Log.self).runs.flatMap(\.results)
    return results.filter { $0.ruleId == "forbidden-import" }.map(\.partialFingerprints)
  }

  @Test func theyStayWhenLinesMoveOrAreReformatted() throws {
    let before = try fingerprints(of: "import Loans\nlet a = 1\n")
    #expect(before.map(\.count) == [2])
    #expect(try fingerprints(of: "// New\r\n\r\n\timport Loans\r\nlet a=1\r\n") == before)
  }

  @Test(arguments: [own, gitHubs])
  func likeFindingsInOneFileDiffer(key: String) throws {
    let found = try fingerprints(of: String(repeating: "import Loans\n", count: 20))
    #expect(Set(found.compactMap { $0[key] }).count == 20)
  }

  @Test func lintelsOwnDependsOnTheFileAndNotOnOtherCode() throws {
    let alone = try #require(fingerprints(of: "import Loans").first?[Self.own])
    let withCode = try fingerprints(of: "import Loans; import Loans\nlet a = 1")
    #expect(withCode.map { $0[Self.own] == alone } == [true, false])
    let elsewhere = try fingerprints(of: "import Loans", in: "Cards/B.swift")
    #expect(elsewhere.map { $0[Self.own] == alone } == [false])
  }

  /// The values are those of the algorithm in GitHub's upload action, github/codeql-action.
  @Test(arguments: [
    ("import Loans", "62d498a7e4233b1b:1"),
    ("\u{FEFF}import Loans // é😀\r\n", "1efcb2889a771758:1"),
    (String(repeating: "import Loans\n// \(String(repeating: "x", count: 99))\n", count: 2), "1aaba65e7c725b40:2"),
  ])
  func theLineHashIsTheOneThatGitHubComputes(source: String, hash: String) throws {
    #expect(try fingerprints(of: source).last?[Self.gitHubs] == hash)
  }
}
