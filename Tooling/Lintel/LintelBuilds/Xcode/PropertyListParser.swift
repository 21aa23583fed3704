import LintelSupport

/// Reads the bytes of an old-style property list into its flat array of items.
struct PropertyListParser {
  private let bytes: [UInt8]
  private let file: String
  private var offset: Int = 0
  private var line: Int32 = 1
  private var items: [PropertyList.Item] = []

  static func items(
    of bytes: [UInt8],
    file: String
  ) throws -> [PropertyList.Item] {
    var parser = PropertyListParser(bytes: bytes, file: file)
    parser.items.reserveCapacity(bytes.count / 16)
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

  private mutating func readValue(depth: Int) throws {
    try Failure.checkDepth(depth, at: location)
    switch try next() {
    case UInt8(ascii: "{"): try readDictionary(depth: depth)
    case UInt8(ascii: "("): try readArray(depth: depth)
    default: try readText(as: "a value")
    }
  }

  private mutating func readDictionary(depth: Int) throws {
    let start = open(.dictionary)
    while try !skip("}") {
      try readText(as: "a key or '}'")
      guard try skip("=") else { throw expected("'='") }
      try readValue(depth: depth + 1)
      guard try skip(";") else { throw expected("';'") }
    }
    items[start].end = Int32(items.count)
  }

  private mutating func readArray(depth: Int) throws {
    let start = open(.array)
    while try !skip(")") {
      try readValue(depth: depth + 1)
      guard try skip(",") || next() == UInt8(ascii: ")") else { throw expected("',' or ')'") }
    }
    items[start].end = Int32(items.count)
  }

  private mutating func open(_ kind: PropertyList.Kind) -> Int {
    items.append(PropertyList.Item(kind: kind, line: line, start: 0, end: 0))
    offset += 1
    return items.count - 1
  }

  private mutating func readText(as wanted: String) throws {
    if offset < bytes.count, bytes[offset].isQuote {
      return try readQuotedText()
    }
    var end = offset
    while end < bytes.count, Self.isBare(bytes[end]) { end &+= 1 }
    guard end > offset else { throw expected(wanted) }
    appendText(.text, line: line, from: offset, to: end)
    offset = end
  }

  private mutating func readQuotedText() throws {
    let quote = bytes[offset]
    let opening = line
    var kind = PropertyList.Kind.text
    var end = offset + 1
    while end < bytes.count, bytes[end] != quote {
      if bytes[end] == UInt8(ascii: "\\") {
        kind = .escapedText
        end += 1
      }
      if end < bytes.count, bytes[end] == .newline { line += 1 }
      end += 1
    }
    guard end < bytes.count else {
      let start = Location(file, line: Int(opening))
      throw Failure.damaged("this quote is never closed", at: start)
    }
    appendText(kind, line: opening, from: offset + 1, to: end)
    offset = end + 1
  }

  @inline(__always)
  private mutating func appendText(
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
    guard try next() == UInt8(ascii: character) else { return false }
    offset += 1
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

  /// Whether a byte may stand in a text without quotes: anything but white space and `" ' ( ) , ; < = > { }`.
  @inline(__always)
  private static func isBare(_ byte: UInt8) -> Bool {
    guard byte < 64 else { return byte != UInt8(ascii: "{") && byte != UInt8(ascii: "}") }
    // This has one bit for each byte below 64, which is set if the byte is reserved.
    let reserved: UInt64 = 0x7800_1385_FFFF_FFFF
    return reserved &>> UInt64(byte) & 1 == 0
  }

  private func expected(_ what: String) -> Failure {
    if offset < bytes.count { return .damaged("\(what) was expected here", at: location) }
    return .damaged("it ends where \(what) was expected", at: location)
  }
}
