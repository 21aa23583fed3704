import LintelDeclarations
import LintelSyntax
import Testing

/// Two files of one module, with what the second uses of the first.
struct EdgeCase: Sendable, CustomTestStringConvertible {
  let testDescription: String
  let declarations: String
  let code: String
  /// Qualified names, separated by spaces.
  let sure: String
  /// Those that are possible and not sure.
  let possible: String

  init(_ title: String, _ declarations: String, code: String, sure: String, possible: String = "") {
    testDescription = title
    (self.declarations, self.code, self.sure, self.possible) = (declarations, code, sure, possible)
  }

  func check() {
    let files = [declarations, code].map { GraphFile(tree: SyntaxTree(SourceText($0)), unit: 0) }
    let graph = DeclarationGraph(units: [GraphUnit(name: "App")], files: files)
    let edges = graph.edges(ofFile: 1).edges.filter { graph.file(of: $0.target) == 0 }
    let found = Set(edges.filter(\.isSure).map { graph.qualifiedName(of: $0.target) })
    let doubtful = Set(edges.map { graph.qualifiedName(of: $0.target) }).subtracting(found)
    #expect(found.sorted() == Self.names(sure))
    #expect(doubtful.sorted() == Self.names(possible))
    let quick = graph.edges(ofFile: 1, depth: .sure).edges.filter { graph.file(of: $0.target) == 0 }
    #expect(Set(quick.map { graph.qualifiedName(of: $0.target) }) == found)
  }

  private static func names(_ text: String) -> [String] { text.split(separator: " ").map(String.init).sorted() }
}
