import LintelManifest
import LintelRules
import LintelSources
import LintelSymbols
import TestSupport
import Testing

struct ReachTests {
  private static let files: [String: String] = [
    "modules.yaml": """
    version: 1
    kinds: {core: {may_depend_on: [core]}}
    modules:
      Kit: {kind: core, path: Kit}
      Cards: {kind: core, path: Cards, dependencies: [Kit]}
      Pay: {kind: core, path: Pay, dependencies: [Cards, Kit]}
    """,
    "Kit/Masked.swift": "public protocol Masked {}\npublic struct Digits {}",
    "Cards/Card.swift": """
    import Kit
    public struct Card { public let digits: Digits }
    extension String: Masked {}
    """,
    "Pay/Masked+Hidden.swift": "import Kit\nextension Masked { var hidden: Int { 0 } }",
    "Pay/Texts.swift": """
    struct Texts {
      static let title = makeTitle()
      var done: () -> Void = {}
    }
    struct Title {}
    func makeTitle() -> Title { Title() }
    """,
    "Pay/Form.swift": """
    import Cards
    let texts = Texts()
    func count(of card: Card) -> Int { "\\(card.digits)".hidden }
    """,
  ]

  /// What the form reaches, after the modules have been read in these batches.
  private func reachOfForm(loading batches: [[String]]) throws -> Set<String> {
    let folder = try ScratchFolder(files: Self.files)
    var index = try SymbolIndex(Repository(root: folder.path, vocabulary: Catalog.vocabulary))
    for batch in batches {
      let units = try batch.map { try CompilationUnit(index.manifest.requireModule($0)) }
      try index.load(units)
      // This builds the graph, which the next batch then replaces.
      index.prepareReaches(of: units.flatMap(index.files))
    }
    let pay = try index.manifest.requireModule("Pay")
    let form = try #require(index.file(at: "Pay/Form.swift", of: pay))
    return withExtendedLifetime(folder) {
      Set(index.reach(of: form).symbols.map(index.describe))
    }
  }

  @Test func theOrderOfReadingChangesNoReach() throws {
    let atOnce = try reachOfForm(loading: [["Pay"]])
    #expect(atOnce.isSuperset(of: ["Card.digits", "Digits", "a conformance of String"]))
    #expect(try reachOfForm(loading: [["Kit"], ["Cards"], ["Pay"]]) == atOnce)
  }

  @Test func aCallOfAStructDoesNotReachItsConstants() throws {
    let reached = try reachOfForm(loading: [["Pay"]])
    #expect(reached.contains("Texts"))
    #expect(reached.isDisjoint(with: ["Texts.title", "Title"]))
  }
}
