import Primitives
import TestSupport

/// Writes valid Swift in which real imports stand among every construct that can hide or fake one.
struct SourceGenerator {
  private var random: SeededGenerator

  init(seed: Int) { random = SeededGenerator(seed: seed) }

  mutating func file() -> String {
    let text = (0..<30).map { _ in statement() }.joined(separator: "\n") + "\n"
    return random.number(below: 4) == 0
      ? text.split(separator: "\n", omittingEmptySubsequences: false).joined(separator: "\r\n") : text
  }

  private mutating func statement() -> String {
    switch random.number(below: 10) {
    case 0, 1, 2: return importDeclaration()
    case 3: return comment(depth: 2)
    case 4:
      return
        "#if \(random.pick(["os(iOS)", "canImport(Fake)", "!DEBUG // import Fake"]))\n\(statement())\n#else\n\(statement())\n#endif"
    case 5: return random.pick(Self.decoys)
    case 6: return "let value = \(expression(depth: 2, isOneLine: false)); \(importDeclaration())"
    default: return "let value = \(expression(depth: 3, isOneLine: false))"
    }
  }

  private mutating func importDeclaration() -> String {
    let attribute = random.pick([
      "", "", "@testable ", "@_exported ", "@preconcurrency\n", "@_spi(Inner) ", "public ", "@_spi(A) internal ",
    ])
    let name = random.pick(["Loans", "`Loans`", "Übung", "`my module`", "_Private", "async", "L2"])
    let form = random.pick([
      "\(name)", "\(name).Sub", "struct \(name).Item", "func \(name).run", "/* why */ \(name)", "\n  \(name)",
    ])
    return "\(attribute)import \(form)"
  }

  private mutating func comment(depth: Int) -> String {
    if depth == 0 || random.number(below: 2) == 0 { return "// \(noise(avoiding: "")) /* \"" }
    return "/* \(noise(avoiding: "/*"))\nimport Fake\n/* \" */ \(random.pick(["", "/* import Fake */", "// "])) */"
  }

  private mutating func noise(avoiding banned: String) -> String {
    let pieces = [
      "import Fake", " ", "; import Fake", "/*", "*/", "//", "`", "'", "#", "(", ")", "{", "é", "@testable", "#if",
    ]
    return (0..<3).map { _ in random.pick(pieces.filter { !$0.contains(where: banned.contains) }) }.joined()
  }

  private mutating func expression(depth: Int, isOneLine: Bool) -> String {
    guard depth > 0 else { return random.pick(Self.atoms) }
    let pounds = String(repeating: "#", count: random.pick([0, 0, 1, 2]))
    let escape = "\\" + pounds
    switch random.number(below: isOneLine ? 4 : 6) {
    case 0:
      let raw = pounds.isEmpty ? "" : random.pick([" \" ", "\\( ", "\\ "])
      return
        "\(pounds)\"\(noise(avoiding: ""))\(raw)\(escape)\" \(escape)(\(expression(depth: depth - 1, isOneLine: true)))\(escape)\\ \"\(pounds)"
    case 1:
      return
        "call(\(expression(depth: depth - 1, isOneLine: isOneLine)), import: \(expression(depth: depth - 1, isOneLine: isOneLine)))"
    case 2: return "[\(expression(depth: depth - 1, isOneLine: isOneLine))].map { $0 /* \" */ }"
    case 3: return random.pick(Self.atoms)
    case 4:
      let inner = expression(depth: depth - 1, isOneLine: true)
      return
        "\(pounds)\"\"\"\nimport Fake\n\"\" \(noise(avoiding: "")) \(escape)\"\"\" \(escape)(\(inner)) \(escape)\nimport Fake\n\"\"\"\(pounds)"
    default: return "#/\nimport Fake \" /* \\/# `\n/#"
    }
  }

  private static let atoms: [String] = [
    "1", "a / b", "a/b/c", "1.5e-3", "Action.import", "\\Job.import", "`import`", "`a \"name\" /* here`", "\"\"",
    "#\"\"\"#",
    "/import Fake/", "/\"/", "/[\"(]\\/* import Fake/", "#/ \"import Fake /* /#", "##/a/#\"/##", "/`/", "try /\"+/",
    "!/\"/.isEmpty",
    "reduce(1, /) / 2", "x! / y", "(a) / (b) / \"/\".count", "flag ? /\"/ : /'/", "a ≠ b", "0..<n", "[/\"/: 1]",
  ]

  private static let decoys: [String] = [
    "func run(import Fake: Int) {}", "func go(_ a: Int,\n  import Fake: Int) {}",
    "enum Action { case `import`, export }",
    "let reimport = 1", "let important = 2", "func `import Fake`() {}", "func / (a: A, b: A) -> A { a /* / */ }",
    "infix operator </>", "prefix operator /", "total /= 2 // \"", "let s = #selector(run(import:))",
    "let x = y\n  .import\nFake.go()",
  ]
}
