import LintelSyntax
import Primitives
import TestSupport
import Testing

struct HostileSourceTests {
  @Test(arguments: [
    ("(", ")"), ("{", "}"), ("[", "]"), ("/*", "*/"), ("\"\\(", ")\""), ("#if A\n", "#endif\n"), ("struct A {", "}"),
    ("#", ""),
    ("catch ", ""), ("#/\n", ""),
  ])
  func nestingOfAHundredThousandIsRead(open: String, close: String) {
    let source = SourceText(
      String(repeating: open, count: 100_000) + String(repeating: close, count: 100_000) + "\nimport Last")
    #expect(FileFacts(source).imports.map(\.module) == ["Last"])
  }

  @Test(arguments: 1...8)
  func mutatedSourcesAreReadWithoutATrap(seed: Int) throws {
    var random = SeededGenerator(seed: seed)
    let samples = try Project.swiftFiles().sorted().filter { $0.contains("/LintelRules/") }
    let fragments = [
      "\"", "\"\"\"", "#", "\\(", "/", "/*", "`", "(", ")", "{", "}", "[", "]", "<", ">", ",", ".", ":", "=", "@", "\n",
      "let ", "func ",
      "case ", "import ", "extension ", "init", "Text(\"", "enum ", " in ", "->", "0x", "1e", "try? ", "_ = ", "if ",
      " else ", "Task ",
    ]
    for _ in 0..<150 {
      var bytes = Array(try Project.text(of: String(random.pick(samples).dropFirst(Project.root.count))).utf8)
      bytes = Array(bytes.dropFirst(random.number(below: bytes.count)).prefix(400))
      for _ in 0..<12 {
        let start = random.number(below: bytes.count + 1)
        let replacement =
          random.number(below: 5) == 0 ? [UInt8(random.number(below: 256))] : Array(random.pick(fragments).utf8)
        bytes.replaceSubrange(start..<min(start + random.number(below: 6), bytes.count), with: replacement)
      }
      let facts = FileFacts(SourceText(bytes: bytes))
      #expect(
        facts.declarations.allSatisfy {
          $0.span.upperBound <= bytes.count && facts.qualifiedName(of: $0).utf8.count < 20_000
        })
      #expect(facts.textArguments.allSatisfy { facts.text(of: $0).count <= bytes.count })
      #expect(facts.source.swiftImports.allSatisfy { !$0.module.isEmpty })
    }
  }
}
