import LintelSupport
import LintelSyntax

/// Changes the imports and names of one Swift file. Every other byte stays as it is, whatever its line ends are.
package struct SourceEditor {
  /// An empty file in the same encoding. Having no line ends of its own, it changes none when it is written.
  private let blank: TextFile
  /// The file as UTF-8 with no byte order mark, which is what the offsets of its facts count in.
  private(set) var text: [UInt8]

  /// Reads the file at `path` below `root`, and throws unless it is valid text.
  package init(reading path: String, in root: String) throws {
    let bytes = try Files.read(Path.join(root, path), shownAs: path, limit: Limits.sourceBytes)
    _ = try TextFile(bytes: bytes, of: path)
    let encoding = TextFile.Encoding(of: bytes)
    blank = try TextFile(bytes: encoding.mark, of: path)
    text = encoding.utf8(from: bytes)
  }

  /// The file in the encoding that it came in.
  package var bytes: [UInt8] {
    var file = blank
    file.text = string(text.indices)
    return file.bytes
  }

  /// The facts of the text as it is now.
  var facts: FileFacts { FileFacts(SourceText(bytes: TextFile.Encoding.markedUTF8.mark + text)) }

  /// Replaces ranges that do not overlap, given as offsets into the text as it is now.
  package mutating func replace(_ ranges: [Range<Int>], with replacement: String) {
    for range in ranges.sorted(on: \.lowerBound).reversed() { text.replaceSubrange(range, with: replacement.utf8) }
  }

  mutating func insert(_ addition: String, at offset: Int) { replace([offset..<offset], with: addition) }

  /// Deletes each such import with its attributes, and its line if nothing but a comment is left on it.
  package mutating func removeImports(where isUnwanted: (Import) -> Bool) {
    for found in facts.imports.reversed() where isUnwanted(found) {
      var end = blanksEnd(from: found.span.upperBound)
      if byte(at: end) == UInt8(ascii: ";") { end = blanksEnd(from: end + 1) }
      let start = lineStart(of: found.span.lowerBound)
      let isLast = end == lineEnd(of: end) || text[end...].starts(with: "//".utf8)
      guard blanksEnd(from: start) == found.span.lowerBound, isLast else {
        text.removeSubrange(found.span.lowerBound..<end)
        continue
      }
      text.removeSubrange(start..<nextLine(after: end))
      // Two blank lines would meet here, or one would start the file.
      if start < text.count, isBlankLine(at: start), start == 0 || isBlankLine(at: previousLine(before: start)) {
        text.removeSubrange(start..<nextLine(after: start))
      }
    }
  }

  // MARK: Lines

  func string(_ range: Range<Int>) -> String { String(decoding: text[range], as: UTF8.self) }

  func lineStart(of offset: Int) -> Int { text[..<offset].lastIndex(where: Self.isLineBreak).map { $0 + 1 } ?? 0 }
  func lineEnd(of offset: Int) -> Int { text[offset...].firstIndex(where: Self.isLineBreak) ?? text.count }

  func nextLine(after offset: Int) -> Int {
    let end = lineEnd(of: offset)
    return min(end + (text[end...].starts(with: "\r\n".utf8) ? 2 : 1), text.count)
  }

  func blanksEnd(from offset: Int) -> Int { text[offset...].firstIndex { $0 != 0x20 && $0 != 0x09 } ?? text.count }
  func isBlankLine(at start: Int) -> Bool { blanksEnd(from: start) == lineEnd(of: start) }

  /// The line break of the line at this offset, or else the file's first.
  func lineBreak(near offset: Int) -> String {
    let breaks = [offset, 0].map { string(lineEnd(of: $0)..<nextLine(after: $0)) }
    return breaks.first { !$0.isEmpty } ?? "\n"
  }

  private func previousLine(before start: Int) -> Int {
    lineStart(of: start - (text[..<start].reversed().starts(with: "\n\r".utf8) ? 2 : 1))
  }

  private func byte(at offset: Int) -> UInt8? { offset < text.count ? text[offset] : nil }
  private static func isLineBreak(_ byte: UInt8) -> Bool { byte == 0x0A || byte == 0x0D }
}
