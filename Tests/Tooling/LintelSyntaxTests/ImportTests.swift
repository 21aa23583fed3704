import LintelSyntax
import Testing

struct ImportTests {
  private func imports(_ bytes: [UInt8]) -> [String] {
    let source = SourceText(bytes: bytes)
    #expect(SyntaxTree(source).imports == source.swiftImports)
    return source.swiftImports.map { found in
      "\(found.position.line):\(found.position.column) \(found.module)"
    }
  }

  private static let sources: [(source: String, expected: [String])] = [
    ("#!/usr/bin/env swift \"\nimport A", ["2:1 A"]),
    ("let é = \"é\"; import A", ["1:14 A"]),
    ("import A\rimport B\r\nimport C", ["1:1 A", "2:1 B", "3:1 C"]),
    ("// comment\rimport A", ["2:1 A"]),
    ("import\u{A0}A", ["1:1 A"]),
    ("\u{FEFF}import A", ["1:1 A"]),
    ("\0\u{C}\timport A", ["1:4 A"]),
    ("let a = \"never closed\nimport A", ["2:1 A"]),
    ("let a = \"\\(open(\nimport A", ["2:1 A"]),
    ("let a = #/\nimport A", ["2:1 A"]),
    ("let a = `\nimport A", ["2:1 A"]),
    ("f(\nimport A", ["2:1 A"]),
    ("import A\n/* never closed\nimport B", ["1:1 A"]),
    ("import A\nlet a = \"\"\"\nimport B", ["1:1 A"]),
    ("/*/ import A */ import B", ["1:17 B"]),
    ("let a = b +/* \" */ c\nimport A", ["2:1 A"]),
    ("let all = 1...\nimport A", ["2:1 A"]),
    ("let a = Module::import\nlet b = 1", []),
    ("import", []),
    ("/*\n// */ import A", ["2:7 A"]),
    ("let a = \"\"\"\n// \"\"\"; import A", ["2:9 A"]),
    ("let a = #/\n//#; import A", ["2:6 A"]),
    ("import A\n/// To import B, reimport C.\nlet key = \"a.import.b\"", ["1:1 A"]),
  ]

  @Test(arguments: sources)
  func anImportIsFoundWhereTheCompilerFindsOne(
    source: String,
    expected: [String]
  ) {
    #expect(imports(Array(source.utf8)) == expected)
  }

  @Test func anImportIsFoundAtEveryOffset() {
    for offset in 0..<70 {
      let source = String(repeating: " ", count: offset) + "import A"
      #expect(imports(Array(source.utf8)) == ["1:\(offset + 1) A"])
    }
  }

  @Test func bytesThatAreNotUTF8HideNothing() {
    let before: [UInt8] = [0x2F, 0x2F, 0xE9, 0x0A, 0xFF, 0xC3]
    let after: [UInt8] = [0xF0, 0x9F]
    let bytes = before + Array("import A\nimport B".utf8) + after
    #expect(imports(bytes) == ["2:3 A", "3:1 B"])
  }

  @Test func utf16IsRead() {
    let littleEndian: [UInt8] = "\nimport A".utf8.flatMap { [$0, 0] }
    let bigEndian: [UInt8] = "\nimport A".utf8.flatMap { [0, $0] }
    #expect(imports([0xFF, 0xFE] + littleEndian) == ["2:1 A"])
    #expect(imports([0xFE, 0xFF] + bigEndian) == ["2:1 A"])
  }

  @Test func attributesBelongToTheImportThatFollowsThem() {
    let source = """
      @testable @_spi(A) public import A
      import B
      #if X
      @_exported
      #endif
      import C
      @testable func f() {}
      import D
      """
    let found = SourceText(source).swiftImports
    #expect(found.map(\.isTestable) == [true, false, false, false])
    #expect(found.map(\.isExported) == [false, false, true, false])
  }

  @Test func objectiveCImportsAreModulesAndFrameworkHeaders() {
    let source = """
      @import Loans.Schedule;
      #  import <Cards/Cards.h>
      #import "Local.h"
      #import <stdio.h>
      // @import Fake;
      /* #import <Fake/Fake.h> */ char quote = '"'; @import Money;
      NSString *text = @"\\" @import Fake;";
      """
    let found = SourceText(source).objectiveCImports
    let places = found.map { "\($0.position.line) \($0.module)" }
    #expect(places == ["1 Loans", "2 Cards", "6 Money"])
  }
}
