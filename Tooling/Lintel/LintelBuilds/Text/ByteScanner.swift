import LintelSupport

/// A place in the text of a build file, which knows its line. The readers of Ruby, Starlark and Swift share it.
struct ByteScanner {
  let file: String
  private let bytes: [UInt8]
  private(set) var offset: Int = 0
  private(set) var line: Int = 1
  private var lineStart: Int = 0

  init(_ text: String, file: String) {
    self.file = file
    bytes = Array(text.utf8)
  }

  var isAtEnd: Bool { offset >= bytes.count }
  var isAtLineStart: Bool { offset == lineStart }
  var location: Location { Location(file, line: line, column: offset - lineStart + 1) }

  /// The byte this far ahead, or zero past either end.
  func peek(_ distance: Int = 0) -> UInt8 { bytes.indices.contains(offset + distance) ? bytes[offset + distance] : 0 }

  func isAt(_ character: Unicode.Scalar, _ distance: Int = 0) -> Bool { peek(distance) == UInt8(ascii: character) }
  func isAt(text: String) -> Bool { bytes[offset...].starts(with: text.utf8) }

  @discardableResult
  mutating func advance() -> UInt8 {
    guard !isAtEnd else { return 0 }
    offset += 1
    if bytes[offset - 1] == .newline {
      line += 1
      lineStart = offset
    }
    return bytes[offset - 1]
  }

  /// Passes the text, if it stands here.
  mutating func skip(_ text: String) -> Bool {
    guard isAt(text: text) else { return false }
    for _ in text.utf8 { advance() }
    return true
  }

  @discardableResult
  mutating func take(while isWanted: (UInt8) -> Bool) -> String {
    let start = offset
    while !isAtEnd, isWanted(bytes[offset]) { advance() }
    return String(decoding: bytes[start..<offset], as: UTF8.self)
  }

  mutating func takeWord() -> String { take(while: \.isNameByte) }

  /// The rest of the line, without its line break.
  @discardableResult
  mutating func takeLine() -> String { take { $0 != .newline } }

  /// The content of a string whose opening has been passed, or nil if it is never closed. A backslash is dropped.
  mutating func takeString(closedBy closer: String, spansLines: Bool) -> String? {
    let first = closer.utf8.first
    var content: [UInt8] = []
    while !isAtEnd, spansLines || peek() != .newline {
      if peek() == first, skip(closer) { return String(decoding: content, as: UTF8.self) }
      if isAt("\\") { advance() }
      content.append(advance())
    }
    return nil
  }
}

extension UInt8 {
  static var newline: UInt8 { 0x0A }

  /// Whether it can be part of a name: a letter, a digit, `_`, or anything outside ASCII.
  var isNameByte: Bool { (self | 0x20) &- 0x61 < 26 || self &- 0x30 < 10 || self == 0x5F || self >= 0x80 }

  var isSpaceOrTab: Bool { self == 0x20 || self == 0x09 }
}
