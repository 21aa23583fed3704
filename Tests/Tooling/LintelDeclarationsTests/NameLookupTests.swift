import LintelDeclarations
import LintelSyntax
import Testing

struct NameLookupTests {
  @Test(arguments: [
    EdgeCase(
      "what is at file scope", "struct Card {}\nfunc issue() {}\nlet cardLimit = 5",
      code: "var card: Card?\nfunc pay() { issue(); _ = cardLimit }", sure: "Card issue cardLimit"),
    EdgeCase(
      "comments, strings, parameters and locals", "struct Card {}\nlet cardLimit = 5\nfunc issue() {}",
      code: "// Card\nfunc sum<Card>(cardLimit: Card) { func issue() {}; issue(); print(\"Card\", cardLimit) }",
      sure: ""),
    EdgeCase(
      "a local hides a name only after it, and in its block", "let cardLimit = 5\nlet fee = 1",
      code: "func sum() { let cardLimit = cardLimit + 1\n if true { let fee = 2 }\n print(fee) }", sure: "cardLimit fee"
    ),
    EdgeCase(
      "a nested type, and a member of a superclass",
      "struct Row {}\nclass Base { func reloadRows() {} }\nfunc reloadRows() {}",
      code: "class List: Base { struct Row {}\n var row: Row?\n func show() { reloadRows() } }",
      sure: "Base Base.reloadRows"),
    EdgeCase(
      "a type that a protocol of the SDK gives", "struct Configuration {}\nstruct Content {}\nstruct State {}",
      code: """
        struct Round: ButtonStyle { func makeBody(configuration: Configuration) {} }
        struct Pad: ViewModifier { func body(content: Content) {} }
        class Knob: UIControl { var last: State? }
        """, sure: "", possible: "State"),
    EdgeCase("a private declaration", "private struct Card {}", code: "var card: Card?", sure: ""),
    EdgeCase(
      "an overload of the standard library's function", "func max(_ card: Card, _ other: Card) {}\nstruct Card {}",
      code: "let most = max(1, 2)", sure: ""),
    EdgeCase(
      "both branches of an #if",
      "#if os(iOS)\nstruct Pen { func inkUp() {} }\n#else\nstruct Pen { func inkDown() {} }\n#endif",
      code: "func draw(pen: Pen) { pen.inkUp(); pen.inkDown() }", sure: "Pen Pen.inkUp Pen.inkDown"),
    EdgeCase(
      "an operator of a type that only the operator tells",
      "struct Period { static let fortnight = Period()\n static func * (count: Int, period: Period) -> Double { 0 } }",
      code: "let seconds = 5 * .fortnight", sure: "Period.fortnight", possible: "Period.*"),
    EdgeCase(
      "an operator of the repository's own", "infix operator <>\nfunc <> (left: Int, right: Int) -> Int { 0 }",
      code: "let joined = 1 <> 2 + 3", sure: "<>"),
  ])
  func namesMeanWhatTheCompilerTakesThemFor(example: EdgeCase) { example.check() }

  @Test func importsAndAccessDecideWhatAnotherModuleShows() {
    let kit = "public struct Card {}\nstruct Vault {}\npublic struct Date {}"
    let code = "var a: Card?\nvar b: Vault?\nvar c: Kit.Date?\nvar d: Foundation.Date?"
    func used(importing imports: [UnitImport]) -> [String] {
      let files = [
        GraphFile(tree: SyntaxTree(SourceText(kit)), unit: 0),
        GraphFile(tree: SyntaxTree(SourceText(code)), unit: 2, imports: imports),
      ]
      let units = [
        GraphUnit(name: "Kit"), GraphUnit(name: "Umbrella", imports: [0], reExports: [0]),
        GraphUnit(name: "App", imports: [0, 1]),
      ]
      let graph = DeclarationGraph(units: units, files: files)
      return graph.edges(ofFile: 1).edges.map { graph.qualifiedName(of: $0.target) }
    }
    #expect(used(importing: []) == [])
    #expect(used(importing: [UnitImport(unit: 0)]) == ["Card", "Date"])
    #expect(used(importing: [UnitImport(unit: 1)]) == ["Card", "Date"])
    #expect(used(importing: [UnitImport(unit: 0, member: "Card")]) == ["Card"])
    #expect(used(importing: [UnitImport(unit: 0, isTestable: true)]) == ["Card", "Vault", "Date"])
  }

  @Test(arguments: ["App", "View", "Icons"])
  func aModuleMayHaveTheNameOfATypeThatIsNotMeant(module: String) {
    let kit = """
      public struct Card {}
      public struct Vault {}
      public struct Ledger {}
      extension Picture { public enum Icons {} }
      """
    let code = """
      class Screen: Unknown {
        var card: \(module).Card?
        func open() { _ = \(module).Vault() }
      }
      extension \(module).Ledger {}
      """
    let files = [
      GraphFile(tree: SyntaxTree(SourceText(kit)), unit: 0),
      GraphFile(tree: SyntaxTree(SourceText(code)), unit: 1, imports: [UnitImport(unit: 0)]),
    ]
    let units = [GraphUnit(name: Name(module)), GraphUnit(name: "Host", imports: [0])]
    let graph = DeclarationGraph(units: units, files: files)
    let used = graph.edges(ofFile: 1).edges.filter(\.isSure).map { graph.qualifiedName(of: $0.target) }
    #expect(Set(used) == ["Card", "Vault", "Ledger"])
    let extended = graph.ids(inFile: 1).filter { graph.kind(of: $0) == .extension }.compactMap(graph.type)
    #expect(extended.map(graph.spelling) == ["Ledger"])
  }
}
