/// One import of a module, in any `#if` branch.
package struct Import: Equatable, Sendable {
  package let module: String
  /// Where the `import` keyword stands.
  package let position: Position
  package var isTestable: Bool = false
  package var isExported: Bool = false
  /// Whether it is `#import <X/…>`, where X may be a plain folder of headers instead of a module.
  package var isHeader: Bool = false
  /// Whether it is written `public import`.
  package var isPublic: Bool = false
  /// The one declaration that `import struct Cards.Card` shows, or `.absent`.
  package var member: Name = .absent
  /// The offsets of a Swift import, from its first attribute to the end of its path.
  package var span: Range<Int> = 0..<0
}

extension SourceText {
  /// The imports of a Swift file. Only the text up to the last possible import is lexed, which is rarely much.
  package var swiftImports: [Import] {
    withBytes { bytes in
      var limit = 0
      var cursor = 0
      while let hit = bytes.find("import", from: cursor) {
        cursor = hit + 6
        if bytes.mayStartImport(at: hit) { limit = cursor }
      }
      guard limit > 0 else { return [] }
      let lexer = Lexer(reading: bytes, upTo: limit)
      return Parser(bytes: bytes, tokens: lexer.tokens.view, conditionalBlocks: []).readImports()
    }
  }
}

extension Bytes {
  /// A comment is looked for this far back, so that one very long line takes linear time.
  private static let maximumLookBack: Int = 400

  /// Whether the letters `import` at this index may be the keyword. It says no only where the lexer would agree.
  fileprivate func mayStartImport(at index: Int) -> Bool {
    if index > 0, self[index - 1].isWordByte { return false }
    let next = self[index + 6]
    if next.isWordByte || next == "." || next == "\"" { return false }
    return !isInLineComment(index)
  }

  /// Whether the line starts with `//`, and has nothing before the index that could end a comment, a string or a regex
  /// that an earlier line opened.
  private func isInLineComment(_ index: Int) -> Bool {
    var start = index
    while start > 0, !self[start - 1].isLineBreak {
      guard index - start < Self.maximumLookBack else { return false }
      start -= 1
    }
    while self[start].isBlank { start += 1 }
    guard matches("//", at: start) else { return false }
    while self[start] == "/" { start += 1 }
    return !(start..<index).contains { offset in
      let byte = self[offset]
      return byte == "/" || byte == "\"" || byte == "\\" || byte == "#"
    }
  }
}
