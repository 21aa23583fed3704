import Foundation
import LintelDeclarations
import LintelSyntax
import Primitives
import TestSupport
import Testing

struct HostileSourceTests {
  private static let delimiters: [(open: String, close: String)] = [
    ("(", ")"),
    ("{", "}"),
    ("[", "]"),
    ("/*", "*/"),
    ("\"\\(", ")\""),
    ("#if A\n", "#endif\n"),
    ("struct A {", "}"),
    ("#", ""),
    ("catch ", ""),
    ("#/\n", ""),
    ("a ? ", " : b"),
    ("if a {} else ", "{}"),
    ("if ", " {}"),
    ("func a() {", "}"),
    ("a.b { ", "}"),
  ]

  /// Parses the source, resolves its names, and asks what the rules ask. A debug build checks each index on the way.
  private func read(_ source: SourceText) -> SyntaxTree {
    let tree = SyntaxTree(source)
    let graph = DeclarationGraph(units: [GraphUnit(name: "A")], files: [GraphFile(tree: tree, unit: 0)])
    let edges = graph.edges(ofFile: 0).edges
    #expect(edges.allSatisfy { $0.offset <= source.count && graph.ids.contains($0.target) })
    #expect(tree.nodes[0].size == tree.nodes.count - 1)
    #expect(tree.declarations.allSatisfy { $0.span.upperBound <= source.count })
    #expect(tree.declarations.flatMap(tree.heldTypes).allSatisfy { $0.node.offset < source.count })
    #expect(tree.discardedTries.allSatisfy { source.text($0..<$0 + 3) == "try" })
    let navigator = SyntaxNavigator(tree)
    let texts = tree.nodes(ofKind: .call).compactMap(navigator.firstTextArgument)
    #expect(texts.allSatisfy { $0.text.count <= source.count })
    return tree
  }

  @Test(arguments: delimiters)
  func nestingOfAHundredThousandIsRead(open: String, close: String) {
    let opening = String(repeating: open, count: 100_000)
    let closing = String(repeating: close, count: 100_000)
    let source = SourceText(opening + closing + "\nimport Last")
    #expect(read(source).imports.map(\.module) == ["Last"])
  }

  @Test(arguments: 1...8)
  func mutatedSourcesAreReadWithoutATrap(seed: Int) throws {
    var random = SeededGenerator(seed: seed)
    let rounds = ProcessInfo.processInfo.environment["FUZZ_ROUNDS"].flatMap(Int.init) ?? 1
    let allFiles = try Project.swiftFiles().sorted()
    let samples = allFiles.filter { $0.contains("/LintelRules/") }
    let fragments = [
      "\"", "\"\"\"", "#", "\\(", "/", "/*", "`", "(", ")", "{", "}", "[", "]", "<", ">", ",", ".", ":", "=", "@", "\n",
      "let ", "func ",
      "case ", "import ", "extension ", "init", "Text(\"", "enum ", " in ", "->", "0x", "1e", "try? ", "_ = ", "if ",
      " else ", "Task ", "switch ", "var ", "typealias ", "class ", "protocol ", " where ", "?", " as ", "\\", "&",
      "$0",
    ]
    for _ in 0..<150 * rounds {
      let path = String(random.pick(samples).dropFirst(Project.root.count))
      var bytes = Array(try Project.text(of: path).utf8)
      bytes = Array(bytes.dropFirst(random.number(below: bytes.count)).prefix(800))
      for _ in 0..<12 {
        let start = random.number(below: bytes.count + 1)
        let isRawByte = random.number(below: 5) == 0
        let replacement =
          isRawByte ? [UInt8(random.number(below: 256))] : Array(random.pick(fragments).utf8)
        let end = min(start + random.number(below: 6), bytes.count)
        bytes.replaceSubrange(start..<end, with: replacement)
      }
      let tree = read(SourceText(bytes: bytes))
      #expect(tree.source.swiftImports.map(\.module) == tree.imports.map(\.module))
      #expect(tree.lostNames == [], "\(String(decoding: bytes, as: UTF8.self))")
    }
  }

  private static let cycles: [String] = [
    "typealias A = B\ntypealias B = A\nlet a: A = A().b",
    "class A: B {}\nclass B: A { func run() { super.run(); a.b } }",
    "protocol A: B { associatedtype C: A where C.C == C.D }\nprotocol B: A {}\nextension A { var a: C.C.C { a.a } }",
    "let a = b.c\nlet b = a.c\nlet c = { c() }()",
    "struct A<B: B> { typealias C = A<C>.C; var d = A().d }\nextension A.C.C where B == B.B { func e() { d.d } }",
    "@dynamicMemberLookup struct A { subscript<B>(dynamicMember b: KeyPath<A, B>) -> B { self.c.d } }",
    "@A @propertyWrapper struct A { @A var wrappedValue = $wrappedValue }",
    (0..<3000).map { "let a\($0) = a\($0 + 1)\ntypealias A\($0) = [A\($0 + 1)]\n" }.joined(),
  ]

  @Test(arguments: cycles.indices)
  func declarationsThatNeedThemselvesAreRead(index: Int) {
    #expect(read(SourceText(Self.cycles[index])).strayNames.isEmpty)
  }
}
