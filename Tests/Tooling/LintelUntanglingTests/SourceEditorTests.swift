import LintelEditing
import LintelSyntax
import TestSupport
import Testing

struct SourceEditorTests {
  private func edited(
    _ bytes: [UInt8],
    _ change: (inout SourceEditor) -> Void
  ) throws -> [UInt8] {
    let folder = try ScratchFolder()
    try folder.write("File.swift", bytes: bytes)
    var editor = try SourceEditor(reading: "File.swift", in: folder.path)
    change(&editor)
    return editor.bytes
  }

  private func edited(
    _ text: String,
    _ change: (inout SourceEditor) -> Void
  ) throws -> String {
    String(decoding: try edited(Array(text.utf8), change), as: UTF8.self)
  }

  private static let removals: [(before: String, after: String)] = [
    ("import A\nimport Old\nimport Z\n", "import A\nimport Z\n"),
    ("import Old\n\nstruct S {}\n", "struct S {}\n"),
    ("// Header\n\nimport Old // why\n\nstruct S {}", "// Header\n\nstruct S {}"),
    ("@preconcurrency\n@_spi(Beta) public import Old\nimport Z\n", "import Z\n"),
    ("import struct Old.Card\nimport func Old.`default`\nlet a = 1", "let a = 1"),
    ("import A; import Old; import Z\n", "import A; import Z\n"),
    ("import Old /* a comment\nthat goes on */\n", "/* a comment\nthat goes on */\n"),
    ("#if DEBUG\n  import Old\n#else\n  import Z\n#endif\n", "#if DEBUG\n#else\n  import Z\n#endif\n"),
    ("import A\r\n\r\nimport Old\r\n\r\nlet a = 1\nlet b = 2\r\n", "import A\r\n\r\nlet a = 1\nlet b = 2\r\n"),
    ("let a = \"\"\"\nimport Old\n\"\"\"\nimport Old", "let a = \"\"\"\nimport Old\n\"\"\"\n"),
  ]

  @Test(arguments: removals)
  func anImportIsRemovedWithNothingElse(before: String, after: String) throws {
    #expect(try edited(before) { $0.removeImports { $0.module == "Old" } } == after)
  }

  private static let additions: [(before: String, after: String)] = [
    ("import A\nimport Z\n", "import A\nimport New\nimport Z\n"),
    ("import A // why\r\n", "import A // why\r\nimport New\r\n"),
    ("import Z\nimport Old\nimport A", "import Z\nimport Old\nimport New\nimport A"),
    ("import SwiftUI\n\nimport A\nimport Old\n", "import SwiftUI\n\nimport A\nimport New\nimport Old\n"),
    (
      """
      import Testing
      @testable import Old

      """,
      """
      import Testing
      @testable import New
      @testable import Old

      """
    ),
    ("@_exported public import Old\n", "public import New\n@_exported public import Old\n"),
    ("#if X\n\timport Old\n#endif\n", "#if X\n\timport New\n\timport Old\n#endif\n"),
    ("#if X\nimport A\n#endif\n", "import New\n\n#if X\nimport A\n#endif\n"),
    (
      """
      //
      // Header
      //

      /// A type.
      struct S {}
      """,
      """
      //
      // Header
      //

      import New

      /// A type.
      struct S {}
      """
    ),
    (
      """
      /*
       Licence

       */

      // MARK: S

      let s = 1
      """,
      """
      /*
       Licence

       */

      import New

      // MARK: S

      let s = 1
      """
    ),
    ("// Header\nlet s = 1", "// Header\nimport New\n\nlet s = 1"),
    ("/* Header */\nlet s = 1", "/* Header */\nimport New\n\nlet s = 1"),
    ("/* Header */ let s = 1", "import New\n\n/* Header */ let s = 1"),
    ("/// A type.\nstruct S {}", "import New\n\n/// A type.\nstruct S {}"),
  ]

  @Test(arguments: additions)
  func anImportIsAddedInItsUsualPlace(before: String, after: String) throws {
    let result = try edited(before) { $0.addImport(of: "New", replacing: "Old") }
    #expect(result == after)
  }

  @Test func theEncodingStays() throws {
    let encodings: [(String) -> [UInt8]] = [
      { [0xEF, 0xBB, 0xBF] + $0.utf8 },
      { [0xFF, 0xFE] + $0.utf16.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] } },
      { [0xFE, 0xFF] + $0.utf16.flatMap { [UInt8($0 >> 8), UInt8($0 & 0xFF)] } },
    ]
    for encode in encodings {
      let before = encode("import Old\r\nlet größe = \"💳\"\r\n")
      let result = try edited(before) { editor in
        editor.addImport(of: "New", replacing: "Old")
        editor.removeImports { $0.module == "Old" }
      }
      #expect(result == encode("import New\r\nlet größe = \"💳\"\r\n"))
    }
  }

  @Test func aFileThatIsNotTextIsRefused() {
    let bytes = Array("import Old\n// ".utf8) + [0xE9]
    #expect(throws: (any Error).self) { try edited(bytes) { _ in } }
  }
}
