import LintelManifest
import LintelSymbols
import TestSupport
import Testing

/// Each case is put to the compiler too, so that the expected answer is its answer.
struct ImportNeedTests {
  private static let card: String = """
    public struct Card {
      public var number = 1
      public enum Style {}
    }
    """

  private static let unused: [ImportCase] = [
    ImportCase(
      testDescription: "a name in a comment and a string",
      kit: card,
      file: "// Card\nlet text = \"Card\""
    ),
    ImportCase(
      testDescription: "a type of the module itself",
      kit: card,
      file: "let card = Card()",
      neighbour: "struct Card {}"
    ),
    ImportCase(
      testDescription: "a nested type and a generic parameter",
      kit: card,
      file: """
        struct Deck {
          struct Card {}
          let top: Card
        }
        func first<Card>(of cards: [Card]) {}
        """
    ),
    ImportCase(
      testDescription: "a parameter and a local",
      kit: "public func trace() {}\npublic let level = 1",
      file: "func f(trace: Int) -> Int {\n  let level = trace\n  return level\n}"
    ),
    ImportCase(
      testDescription: "a member of a type that the file cannot reach",
      kit: card,
      file: "func f(house: House) -> Int { house.number }",
      neighbour: "import Kit\nstruct House { let number: Int }"
    ),
    ImportCase(
      testDescription: "a member that leads to Kit and is not used",
      kit: card,
      file: "func f(wallet: Wallet) -> Int { wallet.size }",
      neighbour: "import Kit\nstruct Wallet {\n  let size: Int\n  let card: Card\n}"
    ),
    ImportCase(
      testDescription: "a name that Kit keeps to itself",
      kit: "struct Date {}\nextension Int { var day: Int { 0 } }",
      file: "import Foundation\nlet now = Date()\nlet day = DateComponents().day"
    ),
    ImportCase(
      testDescription: "additions that are not used",
      kit:
        "infix operator <>\nextension String {\n  public init(masking: Int) { self = \"\" }\n  public var masked: Int { 0 }\n}",
      file: "let text = String(1 + 2).count"
    ),
    ImportCase(
      testDescription: "a conformance to Kit's own protocol",
      kit: "public protocol Maskable {}\nextension String: Maskable {}",
      file: "let text: String = \"a\""
    ),
    ImportCase(
      testDescription: "a protocol that Kit gives to a type of Base",
      base: card,
      kit: "import Base\npublic protocol Maskable {}\nextension Card: Maskable {}",
      file: "import Base\nfunc f(card: Card) -> Int { card.number }"
    ),
    ImportCase(
      testDescription: "keywords that are also names",
      kit: """
        extension Int {
          public var required: Int { 0 }
          public var any: Int { 0 }
          public var async: Int { 0 }
          public func get() {}
          public func set() {}
        }
        """,
      file: """
        class Page {
          private(set) var failure: (any Error)?
          var size: Int { get { 0 } set {} }
          required init() async {}
        }
        """
    ),
    ImportCase(
      testDescription: "a re-export that is not used",
      base: card,
      kit: "@_exported import Base",
      file: "struct Idle {}"
    ),
    ImportCase(
      testDescription: "a framework that the file imports itself",
      kit: "@_exported import Foundation",
      file: "import Foundation\nlet now = Date()"
    ),
    ImportCase(
      testDescription: "a framework of which nothing is used",
      kit: "import Foundation",
      file: "let size = [1].count"
    ),
  ]

  @Test(arguments: ImportCase.needed + ImportCase.unnamed)
  func aNeededImportStays(_ example: ImportCase) throws {
    #expect(try !isUnused(in: example.write()))
  }

  @Test(arguments: unused)
  func anUnusedImportIsFound(_ example: ImportCase) throws {
    #expect(try isUnused(in: example.write()))
  }

  @Test(arguments: ImportCase.needed)
  func theCompilerNeedsTheImportToo(_ example: ImportCase) throws {
    #expect(try !example.compilesWithoutImport())
  }

  @Test(arguments: ImportCase.unnamed)
  func theCompilerNeedsTheImportForWhatIsNotNamed(_ example: ImportCase) throws {
    #expect(try !example.compilesWithoutImport())
  }

  @Test(arguments: unused)
  func theCompilerDoesWithoutTheImportToo(_ example: ImportCase) throws {
    #expect(try example.compilesWithoutImport())
  }

  /// What lintel cannot read, the compiler cannot be asked about here either.
  private static let doubtfulChanges: [[String: String]] = [
    ["Kit/Legacy.h": "@interface Legacy\n@end"],
    ["Kit/Kit.swift": "@objcMembers public class Player { public func shuffle() {} }"],
    ["Kit/Model.proto": "message Unknown {}"],
    ["Kit/Kit.swift": "@Mockable public protocol Clock {}"],
    ["Kit/Kit.swift": "#generateModels"],
    ["App/File.swift": "@_exported import Kit"],
    ["App/File.swift": "#if DEBUG\n@preconcurrency\n#endif\nimport Kit"],
    ["App/File.swift": "import Kit\nlet title = L10n.title"],
    [
      "App/File.swift": "import Base\nimport Kit\n@Traced func f() {}",
      "Base/Base.swift": "public macro Traced() = #m",
    ],
  ]

  @Test(arguments: doubtfulChanges)
  func anImportInDoubtStays(changes: [String: String]) throws {
    let file = """
      import Foundation
      func f(_ value: AnyObject) { _ = (Unknown(), value.shuffle) }
      """
    let example = ImportCase(testDescription: "", kit: Self.card, file: file)
    let folder = try example.write()
    #expect(try isUnused(in: folder))
    for (path, text) in changes { try folder.write(path, text) }
    #expect(try !isUnused(in: folder))
  }

  @Test func aFileThatAnotherModuleCompilesTooKeepsItsImports() throws {
    let file = "struct Idle {}"
    let example = ImportCase(testDescription: "", kit: Self.card, file: file)
    let folder = try example.write()
    try folder.link("Base/File.swift", to: "../App/File.swift")
    #expect(try !isUnused(in: folder))
  }

  @Test func anUmbrellaHeaderCountsOnlyForWhatItImportsOrDeclares() throws {
    let file = "import Foundation\nlet now = Date()"
    let example = ImportCase(testDescription: "", kit: Self.card, file: file)
    let folder = try example.write()
    let header = """
      #import <Foundation/Foundation.h>
      //! Version
      FOUNDATION_EXPORT double KitVersionNumber;

      """
    try folder.write("Kit/Kit.h", header)
    #expect(try isUnused(in: folder))
    try folder.append("#import <UIKit/UIKit.h>\n", to: "Kit/Kit.h")
    #expect(try !isUnused(in: folder))
    try folder.write("Kit/Kit.h", "int twice(int number);")
    #expect(try !isUnused(in: folder))
  }

  @Test func aModuleFurtherUpCanNeedTheLastImport() throws {
    let kit = "extension String { public var masked: Int { 0 } }"
    let example = ImportCase(
      testDescription: "",
      kit: kit,
      file: "public struct Idle {}"
    )
    let folder = try example.write()
    try folder.append("\n  Top: {kind: core, path: Top}", to: "modules.yaml")
    try folder.write("Top/Top.swift", "import App\nlet idle: Idle? = nil")
    #expect(try isUnused(in: folder))
    try folder.append("\nlet text = \"a\".masked", to: "Top/Top.swift")
    #expect(try !isUnused(in: folder))
  }

  @Test func aTestNeedsItsOwnModuleForAMemberThatAHelperLeadsTo() throws {
    let manifest = """
      version: 1
      kinds: {core: {}}
      modules:
        Kit: {kind: core, path: Kit, tests: KitTests, test_dependencies: [Base]}
        Base: {kind: core, path: Base, dependencies: [Kit]}
      """
    let folder = try ScratchFolder(files: [
      "modules.yaml": manifest,
      "Kit/Kit.swift": Self.card,
      "Base/Base.swift": """
      import Kit
      public struct Phone {
        public static var card: Card { fatalError() }
      }
      """,
      "KitTests/File.swift": """
      import Base
      import Kit
      struct CardTests {
        let number = Phone.card.number
      }
      """,
    ])
    #expect(try !isUnused(in: folder, by: "KitTests/File.swift"))
    let withoutUse = "import Base\nimport Kit\nstruct CardTests {}"
    try folder.write("KitTests/File.swift", withoutUse)
    #expect(try isUnused(in: folder, by: "KitTests/File.swift"))
  }

  private func isUnused(
    in folder: ScratchFolder,
    by path: String = "App/File.swift"
  ) throws -> Bool {
    var index = try SymbolIndex.whole(at: folder.path)
    let judged = try index.checkImports(of: index.allUnits) { _ in true }
    let unused = judged.filter { $0.need == nil }
    return unused.contains { $0.target.name == "Kit" && $0.file.path == path }
  }
}
