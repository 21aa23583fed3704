import LintelTestKit
import TestSupport
import Testing

struct RankingTests {
  private static let manifest: String = """
    version: 1
    kinds: {app: {may_depend_on: [feature]}, feature: {may_depend_on: [feature]}}
    modules:
      App: {kind: app, path: App, type: executable}

    """

  /// One target, in which each folder of these files is a folder module.
  private func app(_ files: [String: String]) throws -> ScratchFolder {
    let folders = Set(files.keys.filter { $0.contains("/") }.map { $0.prefix { $0 != "/" } })
    let entries = folders.sorted().map { "  \($0): {kind: feature, path: App/\($0), part_of: App}\n" }
    let repository = try ScratchFolder(files: ["modules.yaml": Self.manifest + entries.joined()])
    for (path, text) in files { try repository.write("App/" + path, text + "\n") }
    return repository
  }

  @Test func theTextSaysWhatToDoFirstAndWhatIsInTheWay() throws {
    let repository = try app([
      "main.swift": "print(Receipt().total.cents)\nstruct Session {}",
      "Money/Amount.swift": "struct Amount { var cents = 1 }",
      "Receipts/Receipt.swift": "struct Receipt { var total = Amount() }",
      "Profile/Profile.swift": "struct Profile { let session: Session }",
      "Cards/Card.swift": "struct Card { let session: Session; let payment: Payment? }",
      "Pay/Payment.swift": "final class Payment { var card: Card? }",
    ])
    let expected = """
      Of 5 folders, 1 can become a module now, and 1 more after that. \
      A change to the rest then no longer rebuilds 2 lines.

      Ready now:
        Money  1 line, 14% of App. It widens 2 declarations.

      Ready after those:
        Receipts  1 line, 14% of App. It uses Money.

      Need work by hand first:
        Pay      1 line, 14% of App. It is in a loop with Cards, because it uses Card.
        Profile  1 line, 14% of App. It uses Session from App.
        Cards    1 line, 14% of App. It uses Session from App. It is in a loop with Pay, because it uses Payment.

      These are in the way of the most folders:
        Session  2 folders use it. It is at App/main.swift:2.

      Start with: lintel extract Money --dry-run

      """
    #expect(repository.lintel("extract").output == expected)
  }

  @Test func aBlockerIsWhatTheFolderNamesAndNotWhatThatNeeds() throws {
    let repository = try app([
      "main.swift": "struct Theme {}\nstruct Session { let theme = Theme(); var user = 1 }",
      "Masking.swift": "extension String {\n  var masked: String { self }\n  var other: Int { 1 }\n}",
      "Profile/Profile.swift": "func title(of session: Session) -> String { String(session.user).masked }",
    ])
    let json = repository.lintel("extract", "--format", "json").output.filter { !$0.isWhitespace }
    let blockers = [
      #"{"module":"App","name":"String.masked","file":"App/Masking.swift","line":2}"#,
      #"{"module":"App","name":"Session","file":"App/main.swift","line":2}"#,
    ]
    #expect(json.contains(#""name":"Profile","lines":1,"widens":0,"blockers":[\#(blockers.joined(separator: ","))]"#))
  }

  @Test func aRepositoryWithNoFolderModuleIsToldHowToDeclareOne() throws {
    let run = try app(["main.swift": "print(1)"]).lintel("extract")
    #expect(run.status == 2)
    #expect(run.errors.contains("lintel init --feature"))
  }
}
