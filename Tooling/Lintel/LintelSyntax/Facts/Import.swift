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
  /// The imports of a Swift file. Only the text up to the last word `import` is lexed, which is rarely much.
  package var swiftImports: [Import] {
    withBytes { bytes in
      var limit = 0
      var cursor = 0
      while let hit = bytes.find("import", from: cursor) {
        cursor = hit + 6
        if !bytes[cursor].isWordByte { limit = cursor }
      }
      guard limit > 0 else { return [] }
      var lexer = Lexer(reading: bytes, upTo: limit)
      var reader = FactReader(bytes: bytes, tokens: lexer.takeTokens())
      for index in reader.tokens.indices where reader.tokens[index].keyword == .import {
        reader.readImport(at: index)
      }
      return reader.imports
    }
  }
}
