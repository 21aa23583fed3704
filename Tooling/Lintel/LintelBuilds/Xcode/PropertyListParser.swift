import LintelSupport

/// Reads the bytes of a project file into a flat array of items.
struct PropertyListParser {
  private let bytes: [UInt8]
  private let file: String
  private let syntax: PropertyListSyntax
  private let maximumDepth: Int = Limits.documentDepth
  private var offset: Int = 0
  private var line: Int32 = 1
  private var items: [PropertyList.Item] = []

  static func items(
    of bytes: [UInt8],
    file: String,
    syntax: PropertyListSyntax
  ) throws -> [PropertyList.Item] {
    var parser = PropertyListParser(bytes: bytes, file: file, syntax: syntax)
    parser.items.reserveCapacity(bytes.count / 8)
    guard try parser.next() == UInt8(ascii: "{") else {
      throw Failure(
        "this is not a project in the format that Xcode writes",
        remedy: "Open the project in Xcode and save it, or restore the file from git.",
        at: parser.location)
    }
    try parser.readValue(depth: 0)
    guard try parser.next() == nil else { throw parser.expected("the end of the file") }
    return parser.items
  }

  private var location: Location { Location(file, line: Int(line)) }

  @inline(__always)
  private mutating func readValue(depth: Int) throws {
    guard depth < maximumDepth else { throw Failure.nestedTooDeeply(at: location) }
    let first = try next()
    if first == UInt8(ascii: "{") {
      try readDictionary(depth: depth)
    } else if first == UInt8(ascii: syntax.arrayStart) {
      try readArray(depth: depth)
    } else if syntax.isJSON, first?.isQuote != true {
      try readLiteral()
    } else {
      try readText(as: "a value")
    }
  }

  private mutating func readDictionary(depth: Int) throws {
    let start = open(.dictionary)
    while try !skip("}") {
      try readText(as: "a key or '}'")
      guard try skip(syntax.afterKey) else { throw expected("'\(syntax.afterKey)'") }
      try readValue(depth: depth + 1)
      if try skip(syntax.afterPair) { continue }
      guard syntax.isJSON, try next() == UInt8(ascii: "}") else {
        throw expected("'\(syntax.afterPair)'")
      }
    }
    items[start].end = Int32(items.count)
  }

  private mutating func readArray(depth: Int) throws {
    let start = open(.array)
    let closer = syntax.arrayEnd
    while try !skip(closer) {
      try readValue(depth: depth + 1)
      guard try skip(",") || next() == UInt8(ascii: closer) else {
        throw expected("',' or '\(closer)'")
      }
    }
    items[start].end = Int32(items.count)
  }

  @inline(__always)
  private mutating func open(_ kind: PropertyList.Kind) -> Int {
    append(kind, line: line, from: offset, to: 0)
    offset += 1
    return items.count - 1
  }

  /// Reads a value of JSON that has no quotes.
  private mutating func readLiteral() throws {
    let end = endOfBareText()
    let text = String(decoding: bytes[offset..<end], as: UTF8.self)
    let isKeyword = text == "true" || text == "false" || text == "null"
    guard isKeyword || Double(text) != nil else { throw expected("a value") }
    append(text == "null" ? .null : .literal, line: line, from: offset, to: end)
    offset = end
  }

  @inline(__always)
  private mutating func readText(as wanted: StaticString) throws {
    if offset < bytes.count, bytes[offset].isQuote {
      return try readQuotedText()
    }
    let end = endOfBareText()
    guard end > offset else { throw expected(wanted.description) }
    append(.text, line: line, from: offset, to: end)
    offset = end
  }

  @inline(__always)
  private func endOfBareText() -> Int {
    var end = offset
    while end < bytes.count, syntax.isBare[Int(bytes[end])] { end &+= 1 }
    return end
  }

  private mutating func readQuotedText() throws {
    let quote = bytes[offset]
    var kind = PropertyList.Kind.text
    var end = offset + 1
    var lines: Int32 = 0
    while end < bytes.count, bytes[end] != quote {
      if bytes[end] == UInt8(ascii: "\\") {
        kind = .escapedText
        end &+= 1
      }
      if end < bytes.count, bytes[end] == .newline { lines &+= 1 }
      end &+= 1
    }
    // In JSON, only a backslash continues a text in the next line.
    let runsOn = syntax.isJSON && lines > 0 && kind == .text
    guard end < bytes.count, !runsOn else {
      throw Failure.damaged("this quote is never closed", at: location)
    }
    append(kind, line: line, from: offset + 1, to: end)
    line += lines
    offset = end + 1
  }

  @inline(__always)
  private mutating func append(
    _ kind: PropertyList.Kind,
    line: Int32,
    from start: Int,
    to end: Int
  ) {
    items.append(
      PropertyList.Item(kind: kind, line: line, start: Int32(start), end: Int32(end)))
  }

  @inline(__always)
  private mutating func skip(_ character: Unicode.Scalar) throws -> Bool {
    guard try next() == UInt8(truncatingIfNeeded: character.value) else { return false }
    offset &+= 1
    return true
  }

  /// Skips white space and comments, and returns the byte after them.
  @inline(__always)
  private mutating func next() throws -> UInt8? {
    while offset < bytes.count {
      let byte = bytes[offset]
      if byte <= 0x20 {
        if byte == .newline { line &+= 1 }
        offset &+= 1
      } else if try byte != UInt8(ascii: "/") || !skipComment() {
        return byte
      }
    }
    return nil
  }

  private mutating func skipComment() throws -> Bool {
    guard offset + 1 < bytes.count else { return false }
    if bytes[offset + 1] == UInt8(ascii: "/") {
      offset = bytes[offset...].firstIndex(of: .newline) ?? bytes.count
      return true
    }
    guard bytes[offset + 1] == UInt8(ascii: "*") else { return false }
    var end = offset + 3
    var lines: Int32 = 0
    while end < bytes.count {
      if bytes[end] == UInt8(ascii: "/"), bytes[end &- 1] == UInt8(ascii: "*") { break }
      if bytes[end &- 1] == .newline { lines &+= 1 }
      end &+= 1
    }
    guard end < bytes.count else {
      throw Failure.damaged("this comment is never closed", at: location)
    }
    line += lines
    offset = end + 1
    return true
  }

  private func expected(_ what: String) -> Failure {
    if offset < bytes.count { return .damaged("\(what) was expected here", at: location) }
    return .damaged("it ends where \(what) was expected", at: location)
  }
}
