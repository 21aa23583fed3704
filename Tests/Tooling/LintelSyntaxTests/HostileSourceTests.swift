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
  ]

  @Test(arguments: delimiters)
  func nestingOfAHundredThousandIsRead(open: String, close: String) {
    let opening = String(repeating: open, count: 100_000)
    let closing = String(repeating: close, count: 100_000)
    let source = SourceText(opening + closing + "\nimport Last")
    #expect(FileFacts(source).imports.map(\.module) == ["Last"])
  }

  @Test(arguments: 1...8)
  func mutatedSourcesAreReadWithoutATrap(seed: Int) throws {
    var random = SeededGenerator(seed: seed)
    let allFiles = try Project.swiftFiles().sorted()
    let samples = allFiles.filter { $0.contains("/LintelRules/") }
    let fragments = [
      "\"", "\"\"\"", "#", "\\(", "/", "/*", "`", "(", ")", "{", "}", "[", "]", "<", ">", ",", ".", ":", "=", "@", "\n",
      "let ", "func ",
      "case ", "import ", "extension ", "init", "Text(\"", "enum ", " in ", "->", "0x", "1e", "try? ", "_ = ", "if ",
      " else ", "Task ",
    ]
    for _ in 0..<150 {
      let path = String(random.pick(samples).dropFirst(Project.root.count))
      var bytes = Array(try Project.text(of: path).utf8)
      bytes = Array(bytes.dropFirst(random.number(below: bytes.count)).prefix(400))
      for _ in 0..<12 {
        let start = random.number(below: bytes.count + 1)
        let isRawByte = random.number(below: 5) == 0
        let replacement =
          isRawByte ? [UInt8(random.number(below: 256))] : Array(random.pick(fragments).utf8)
        let end = min(start + random.number(below: 6), bytes.count)
        bytes.replaceSubrange(start..<end, with: replacement)
      }
      let facts = FileFacts(SourceText(bytes: bytes))
      #expect(facts.declarations.allSatisfy { $0.span.upperBound <= bytes.count })
      let names = facts.declarations.map { facts.qualifiedName(of: $0) }
      #expect(names.allSatisfy { $0.utf8.count < 20_000 })
      #expect(facts.textArguments.allSatisfy { facts.text(of: $0).count <= bytes.count })
      #expect(facts.source.swiftImports.allSatisfy { !$0.module.isEmpty })
    }
  }
}
