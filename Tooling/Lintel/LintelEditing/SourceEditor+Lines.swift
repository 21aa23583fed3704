/// Finds the boundaries of lines. Every offset is a byte offset into `text`.
extension SourceEditor {
  func string(_ range: Range<Int>) -> String {
    String(decoding: text[range], as: UTF8.self)
  }

  func byte(at offset: Int) -> UInt8? { offset < text.count ? text[offset] : nil }

  func lineStart(of offset: Int) -> Int {
    text[..<offset].lastIndex(where: Self.isLineBreak).map { $0 + 1 } ?? 0
  }

  func lineEnd(of offset: Int) -> Int {
    text[offset...].firstIndex(where: Self.isLineBreak) ?? text.count
  }

  func nextLine(after offset: Int) -> Int {
    let end = lineEnd(of: offset)
    let isCRLF = text[end...].starts(with: "\r\n".utf8)
    return min(end + (isCRLF ? 2 : 1), text.count)
  }

  func previousLine(before start: Int) -> Int {
    let isCRLF = text[..<start].suffix(2).elementsEqual("\r\n".utf8)
    return lineStart(of: start - (isCRLF ? 2 : 1))
  }

  /// The offset of the next byte that is not a space or a tab.
  func skipSpaces(from offset: Int) -> Int {
    text[offset...].firstIndex { !Self.isSpace($0) } ?? text.count
  }

  func isBlankLine(at start: Int) -> Bool {
    skipSpaces(from: start) == lineEnd(of: start)
  }

  /// Whether the line ends at this offset, or a line comment starts there.
  func isEndOfCode(at offset: Int) -> Bool {
    offset == lineEnd(of: offset) || text[offset...].starts(with: "//".utf8)
  }

  /// The line break of the line at this offset, or else the file's first.
  func lineBreak(near offset: Int) -> String {
    let breaks = [offset, 0].map { string(lineEnd(of: $0)..<nextLine(after: $0)) }
    return breaks.first { !$0.isEmpty } ?? "\n"
  }

  private static func isSpace(_ byte: UInt8) -> Bool {
    byte == UInt8(ascii: " ") || byte == UInt8(ascii: "\t")
  }

  private static func isLineBreak(_ byte: UInt8) -> Bool {
    byte == UInt8(ascii: "\n") || byte == UInt8(ascii: "\r")
  }
}
