import LintelTestKit
import TestSupport
import Testing

/// Each case tries `lintel move Card --to Money` on a repository in which that would work, but for the files given.
struct MoveRefusalTests {
  private static let manifest: String = """
    version: 1
    kinds:
      feature: {may_depend_on: [domain, core]}
      domain: {may_depend_on: [domain], may_import: [Foundation]}
      core: {may_depend_on: [core]}
      app: {may_depend_on: [feature]}
    modules:
      Shell: {kind: app, path: Shell, dependencies: [Cards]}
      Cards: {kind: feature, path: Cards}
      Money: {kind: domain, path: Money}
      Rates: {kind: domain, path: Rates}
      Log: {kind: core, path: Log}
    """

  private static let files: [String: String] = [
    "modules.yaml": manifest,
    "Shell/Shell.swift": "import Cards",
    "Cards/List.swift": "struct List { let card: Card }",
    "Cards/Card.swift": """
    public struct Card {
      public let number: Int
      var pin = 0
      public internal(set) var uses = 0
    }
    """,
    "Money/Money.swift": "public struct Money {}",
    "Rates/Rate.swift": "import Money\npublic struct Rate { let of: Money }",
    "Log/Log.swift": "public struct Logger {}\npublic struct Money {}",
  ]

  private static let obstacles: [(says: String, changes: [String: String])] = [
    (
      "needs Style, which would stay",
      [
        "Cards/Card.swift": "public struct Card { let a: Style }",
        "Cards/S.swift": "enum Style {}",
      ]
    ),
    (
      "needs String.masked",
      [
        "Cards/Card.swift": "public struct Card { let a = \"\".masked }",
        "Cards/S.swift": "extension String { var masked: Int { 0 } }",
      ]
    ),
    (
      "needs Money.init",
      [
        "Cards/Card.swift": "import Money\npublic struct Card { let a = Money(cents: 5) }",
        "Cards/S.swift": "import Money\nextension Money { init(cents: Int64) { fatalError() } }",
      ]
    ),
    (
      "needs Money.total",
      [
        "Cards/Card.swift": "import Money\npublic struct Card { func f(a: [Money]) { let total = a[0].total } }",
        "Cards/S.swift": "import Money\nextension Money { func total() -> Int { 0 } }",
      ]
    ),
    (
      "String.init becomes public",
      [
        "Cards/Card.swift": "public struct Card {}\nextension String { init(pin: Int) { self = \"\" } }",
        "Cards/List.swift": "let a = String(pin: 1)",
      ]
    ),
    (
      "Card.init becomes public",
      ["Cards/Card.swift": "public struct Card { let done: () -> Void }", "Cards/List.swift": "let a = Card {}"]
    ),
    ("Card.init becomes public", ["Cards/List.swift": "typealias Plastic = Card\nlet a = Plastic(number: 1)"]),
    ("needs Logger from Log", ["Cards/Card.swift": "import Log\npublic struct Card { let log: Logger }"]),
    ("re-exports Foundation", ["Cards/Card.swift": "@_exported import Foundation\npublic struct Card {}"]),
    ("imports SwiftUI", ["Cards/Card.swift": "import SwiftUI\npublic struct Card {}"]),
    ("reads the bundle", ["Cards/Card.swift": "import Foundation\npublic struct Card { let a = Bundle.module }"]),
    ("reads the bundle", ["Cards/Card.swift": "public class Card { let a = Bundle(for: Card.self) }"]),
    ("starts Cards", ["Cards/Card.swift": "@main public struct Card { public static func main() {} }"]),
    ("archives hold Card", ["Cards/Card.swift": "public class Card: NSCoding { func encode(with a: NSCoder) {} }"]),
    (
      "names Card as a class of Cards",
      [
        "Cards/Card.swift": "public class Card {}",
        "Cards/Card.xib": #"<document><view customClass="Card" customModule="Cards"/></document>"#,
      ]
    ),
    ("depend on each other", ["Cards/Card.swift": "import Rates\npublic struct Card { let rate: Rate }"]),
    ("Card becomes public", ["Cards/Card.swift": "struct Card {}"]),
    ("Card.pin becomes public", ["Cards/List.swift": "func f(card: Card) -> Int { card.pin }"]),
    ("Card.pin becomes public", ["Cards/List.swift": "extension Card { var code: Int { pin } }"]),
    ("Card.uses", ["Cards/List.swift": "func f(card: inout Card) { card.uses += 1 }"]),
    ("Card.init becomes public", ["Cards/List.swift": "let card = Card(number: 1)"]),
    ("Card.init becomes public", ["Cards/List.swift": "let card: Card = .init(number: 1)"]),
    ("Card.init becomes public", ["Cards/List.swift": "let cards = [1].map(Card.init)"]),
    (
      "Card.init becomes public",
      [
        "Cards/Card.swift": "public class Card { public init() {}; init(pin: Int) {} }",
        "Cards/List.swift": "let a = Card(pin: 1)",
      ]
    ),
    ("sets the stored properties", ["Cards/List.swift": "extension Card { init(n: Int) { number = n } }"]),
    ("Card becomes open", ["Cards/Card.swift": "public class Card {}", "Cards/List.swift": "class Debit: Card {}"]),
    (
      "Card.lock becomes open",
      [
        "Cards/Card.swift": "open class Card { public func lock() {} }",
        "Cards/List.swift": "class Debit: Card { override func lock() {} }",
      ]
    ),
    ("may not depend on Money", ["Shell/Shell.swift": "import Cards\nvar card: Card?"]),
    ("declare Card twice", ["Money/Other.swift": "struct Card {}"]),
    ("their names are the same", ["Money/Deep/Card.swift": "struct Other {}"]),
    ("Money would have two meanings in Cards/List.swift", ["Cards/List.swift": "import Log\nvar a: (Card, Money)?"]),
    ("would not be among the sources", ["modules.yaml": manifest + "\nexclude: [Money/Card.swift]"]),
  ]

  @Test(arguments: obstacles)
  func anObstacleIsNamedAndNothingChanges(
    says: String,
    changes: [String: String]
  ) throws {
    let repo = try ScratchFolder(files: Self.files.merging(changes) { $1 })
    let before = try repo.snapshot()
    let run = repo.lintel("move", "Cards.Card", "--to", "Money")
    #expect(run.status == 2)
    #expect(run.errors.contains(says), "\(run.errors)")
    #expect(try repo.snapshot() == before)
  }

  private static let harmlessChanges: [[String: String]] = [
    [:],
    ["Cards/List.swift": "struct List { let pin = 1; let total = List().pin }"],
    [
      "Cards/Card.swift": "public class Card { public init() {}; init(pin: Int) {} }",
      "Cards/List.swift": "let a = Card()",
    ],
    ["Cards/Card.swift": "public enum Card: Int { case debit }", "Cards/List.swift": "let a = Card(rawValue: 0)"],
    [
      "Cards/Card.swift": """
      import Log
      import Money
      public struct Card { let limit: Int }
      """
    ],
    ["Cards/List.swift": "struct Row { enum Money {}; let card: Card; let money: Money }"],
    ["Cards/List.swift": "protocol Listed {}\nextension Card: Listed {}"],
  ]

  @Test(arguments: harmlessChanges)
  func whatOnlyLooksLikeAnObstacleIsNone(changes: [String: String]) throws {
    let repo = try ScratchFolder(files: Self.files.merging(changes) { $1 })
    try repo.lintel("move", "Card", "--to", "Money").checked()
    #expect(repo.has("Money/Card.swift"))
    #expect(!repo.has("Cards/Card.swift"))
    let places = try repo.findings().map(\.place)
    #expect(places == ["Rates/Rate.swift:1 undeclared-import"])
  }

  @Test(arguments: [("\"a\".masked", true), ("number", false)])
  func aMovedFileImportsOnlyTheExtensionsThatItUses(
    value: String,
    needsImport: Bool
  ) throws {
    let repo = try ScratchFolder(files: Self.files)
    let extensions = """
      extension String {
        public var masked: Int { 0 }
        public var number: Int { 0 }
      }
      """
    try repo.write("Log/More.swift", extensions)
    try repo.write("Cards/Trace.swift", "import Log\nvar logger: Logger?")
    let card = """
      public struct Card {
        let number = 1
        var code: Int { \(value) }
      }
      """
    try repo.write("Cards/Card.swift", card)
    let run = repo.lintel("move", "Card", "--to", "Money")
    #expect(run.errors.contains("needs String.masked from Log") == needsImport)
    #expect(run.status == (needsImport ? 2 : 0))
  }

  @Test func theLastFileOfAModuleStays() throws {
    let repo = try ScratchFolder(files: Self.files)
    let run = repo.lintel("move", "Card", "List", "--to", "Money")
    #expect(run.status == 2)
    #expect(run.errors.contains("leave Cards with no Swift file"))
  }
}
