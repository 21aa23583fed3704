import Primitives
import TestSupport

/// Writes valid Swift in which real imports stand among every construct that can hide or fake one.
struct SourceGenerator {
  private var random: SeededGenerator

  init(seed: Int) { random = SeededGenerator(seed: seed) }

  mutating func file() -> String {
    let text = (0..<30).map { _ in statement() }.joined(separator: "\n") + "\n"
    let usesCRLF = random.number(below: 4) == 0
    guard usesCRLF else { return text }
    let lines = text.split(separator: "\n", omittingEmptySubsequences: false)
    return lines.joined(separator: "\r\n")
  }

  private mutating func statement() -> String {
    switch random.number(below: 10) {
    case 0, 1, 2: return importDeclaration()
    case 3: return comment(depth: 2)
    case 4:
      let condition = random.pick(["os(iOS)", "canImport(Fake)", "!DEBUG // import Fake"])
      return "#if \(condition)\n\(statement())\n#else\n\(statement())\n#endif"
    case 5: return random.pick(Self.decoys)
    case 6:
      let value = expression(depth: 2, isOneLine: false)
      return "let value = \(value); \(importDeclaration())"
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
    if depth == 0 || random.number(below: 2) == 0 {
      return "// \(noise(avoiding: "")) /* \""
    }
    let text = noise(avoiding: "/*")
    let nested = random.pick(["", "/* import Fake */", "// "])
    return "/* \(text)\nimport Fake\n/* \" */ \(nested) */"
  }

  private mutating func noise(avoiding banned: String) -> String {
    let pieces = [
      "import Fake", " ", "; import Fake", "/*", "*/", "//", "`", "'", "#", "(", ")", "{", "é", "@testable", "#if",
    ]
    let allowed = pieces.filter { !$0.contains(where: banned.contains) }
    return (0..<3).map { _ in random.pick(allowed) }.joined()
  }

  private mutating func expression(depth: Int, isOneLine: Bool) -> String {
    guard depth > 0 else { return random.pick(Self.atoms) }
    let pounds = String(repeating: "#", count: random.pick([0, 0, 1, 2]))
    let escape = "\\" + pounds
    switch random.number(below: isOneLine ? 4 : 6) {
    case 0:
      let raw = pounds.isEmpty ? "" : random.pick([" \" ", "\\( ", "\\ "])
      let text = noise(avoiding: "")
      let inner = expression(depth: depth - 1, isOneLine: true)
      return "\(pounds)\"\(text)\(raw)\(escape)\" \(escape)(\(inner))\(escape)\\ \"\(pounds)"
    case 1:
      let first = expression(depth: depth - 1, isOneLine: isOneLine)
      let second = expression(depth: depth - 1, isOneLine: isOneLine)
      return "call(\(first), import: \(second))"
    case 2:
      let element = expression(depth: depth - 1, isOneLine: isOneLine)
      return "[\(element)].map { $0 /* \" */ }"
    case 3: return random.pick(Self.atoms)
    case 4:
      let inner = expression(depth: depth - 1, isOneLine: true)
      return
        "\(pounds)\"\"\"\nimport Fake\n\"\" \(noise(avoiding: "")) \(escape)\"\"\" \(escape)(\(inner)) \(escape)\nimport Fake\n\"\"\"\(pounds)"
    default: return "#/\nimport Fake \" /* \\/# `\n/#"
    }
  }

  private static let atoms: [String] = [
    "1",
    "a / b",
    "a/b/c",
    "1.5e-3",
    "Action.import",
    "\\Job.import",
    "`import`",
    "`a \"name\" /* here`",
    "\"\"",
    "#\"\"\"#",
    "/import Fake/",
    "/\"/",
    "/[\"(]\\/* import Fake/",
    "#/ \"import Fake /* /#",
    "##/a/#\"/##",
    "/`/",
    "try /\"+/",
    "!/\"/.isEmpty",
    "reduce(1, /) / 2",
    "x! / y",
    "(a) / (b) / \"/\".count",
    "flag ? /\"/ : /'/",
    "a ≠ b",
    "0..<n",
    "[/\"/: 1]",
  ]

  private static let decoys: [String] = [
    "func run(import Fake: Int) {}",
    "func go(_ a: Int,\n  import Fake: Int) {}",
    "enum Action { case `import`, export }",
    "let reimport = 1",
    "let important = 2",
    "func `import Fake`() {}",
    "func / (a: A, b: A) -> A { a /* / */ }",
    "infix operator </>",
    "prefix operator /",
    "total /= 2 // \"",
    "let s = #selector(run(import:))",
    "let x = y\n  .import\nFake.go()",
  ]
}
