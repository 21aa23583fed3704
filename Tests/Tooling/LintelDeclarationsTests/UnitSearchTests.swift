import LintelDeclarations
import LintelSyntax
import Testing

struct UnitSearchTests {
  private static let code: String = """
    let title = Links.card.title
    struct Screen { let loan: Loan }
    """

  /// The last file imports units 0, 1 and 2. It uses a member of the first, and names a type of the second.
  private let graph: DeclarationGraph = {
    let imports = (0...2).map { UnitImport(unit: $0) }
    let sources = [
      (0, "public struct Card { public let title: String }"),
      (1, "public struct Loan {}"),
      (2, "public struct Payee {}"),
      (3, "enum Links { static let card: Card }"),
      (3, code),
    ]
    let files = sources.map { GraphFile(tree: SyntaxTree(SourceText($1)), unit: $0, imports: $0 == 3 ? imports : []) }
    let libraries = [GraphUnit(name: "Cards"), GraphUnit(name: "Loans"), GraphUnit(name: "Payees")]
    return DeclarationGraph(units: libraries + [GraphUnit(name: "App", imports: [0, 1, 2])], files: files)
  }()

  @Test func onlyTheNameOfATypeCountsAsNamed() {
    #expect(graph.units([0, 1, 2], notNamedInFile: 4) == [0, 2])
  }

  @Test func aSearchThatEndsEarlyLeavesLaterEdgesWhole() throws {
    #expect(graph.edges(ofFile: 4, unlessItUses: [0]) == nil)
    #expect(graph.edges(ofFile: 4, unlessItUses: [0, 1]) == nil)
    let searched = try #require(graph.edges(ofFile: 4, unlessItUses: [0, 2]))
    for found in [searched, graph.edges(ofFile: 4)] {
      let names = found.edges.map { graph.qualifiedName(of: $0.target) }
      #expect(names.sorted() == ["Card.title", "Links", "Links.card", "Loan"])
    }
  }
}
