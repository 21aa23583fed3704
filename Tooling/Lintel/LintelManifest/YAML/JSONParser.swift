import LintelSupport

extension Node {
  /// Reads JSON and keeps the location of each value. As in `parse`, numbers and booleans stay text.
  ///
  /// Where no message needs a line number, use `JSON.decode` instead.
  ///
  /// - Parameter allowingTrailingCommas: Whether a comma may follow the last item, as it often does after a merge.
  package static func parseJSON(
    _ text: String,
    file: String,
    allowingTrailingCommas: Bool = false
  ) throws -> Node {
    var parser = JSONParser(
      bytes: Array(text.utf8),
      file: file,
      allowsTrailingCommas: allowingTrailingCommas)
    return try parser.readDocument()
  }

  /// Reads a JSON file that is too large to hold as nodes, which take many times the size of their text.
  ///
  /// The members of the top-level object under `key` go to `receive`, a batch at a time. In the result that object is empty.
  package static func parseJSON(
    _ content: consuming [UInt8],
    file: String,
    streaming key: String,
    to receive: ([Pair]) -> Void
  ) throws -> Node {
    var bytes = content
    let encoding = TextFile.Encoding(of: bytes)
    switch encoding {
    case .utf8, .markedUTF8: bytes.removeFirst(encoding.mark.count)
    default: bytes = Array(try TextFile(bytes: bytes, of: file).text.utf8)
    }
    return try withoutActuallyEscaping(receive) { receive in
      var parser = JSONParser(bytes: bytes, file: file, allowsTrailingCommas: false)
      parser.stream = (key, receive)
      return try parser.readDocument()
    }
  }
}

private struct JSONParser {
  private static let batchSize: Int = 128

  let bytes: [UInt8]
  let file: String
  let allowsTrailingCommas: Bool
  /// The top-level key whose members are handed over and not kept.
  var stream: (key: String, receive: ([Node.Pair]) -> Void)?
  /// A repeated key does not end the reading, so that all of them are reported.
  private var repeatedKeys: [Failure] = []
  private var offset: Int = 0
  private var line: Int = 1
  /// The offset where the line starts, plus its continuation bytes so far, so that columns count scalars.
  private var lineStart: Int = 0

  init(bytes: [UInt8], file: String, allowsTrailingCommas: Bool) {
    self.bytes = bytes
    self.file = file
    self.allowsTrailingCommas = allowsTrailingCommas
  }

  private var current: Unicode.Scalar? {
    offset < bytes.count ? Unicode.Scalar(bytes[offset]) : nil
  }
  private var location: Location {
    Location(file, line: line, column: offset - lineStart + 1)
  }

  mutating func readDocument() throws -> Node {
    let root = try readValue(depth: 0)
    skipSpace()
    guard current == nil else { throw unexpected("the end of the file") }
    if let failure = Failure(all: repeatedKeys) { throw failure }
    return root
  }

  private mutating func readValue(depth: Int, isStreamed: Bool = false) throws -> Node {
    skipSpace()
    let start = location
    guard depth < Limits.documentDepth else {
      throw Failure.documentTooDeep(at: start)
    }
    let isPlain = current != "\""
    let value: Node.Value =
      switch current {
      case "{": .map(try readObject(depth: depth, isStreamed: isStreamed))
      case "[": .list(try readArray(depth: depth))
      case "\"": .text(try readString())
      default: try readLiteral()
      }
    return Node(value, at: start, span: 0..<0, isFlow: true, isPlain: isPlain, sharing: .own)
  }

  private mutating func readObject(depth: Int, isStreamed: Bool) throws -> [Node.Pair] {
    offset += 1
    var pairs: [Node.Pair] = []
    var keyLines: [[UInt8]: Int] = [:]
    if skip("}") { return pairs }
    repeat {
      skipSpace()
      guard current == "\"" else { throw unexpected("a key in double quotes") }
      let keyNode = try readValue(depth: depth)
      guard skip(":") else { throw unexpected("':'") }
      let key = keyNode.spelling ?? ""
      let value = try readValue(depth: depth + 1, isStreamed: depth == 0 && key == stream?.key)
      pairs.append(Node.Pair(key: key, keyNode: keyNode, value: value))
      if isStreamed, pairs.count == Self.batchSize { handOver(&pairs, keyLines: &keyLines) }
    } while skipComma(closingBracket: "}")
    guard skip("}") else { throw unexpected("',' or '}'") }
    if isStreamed { handOver(&pairs, keyLines: &keyLines) }
    // Most objects have one or two keys, which need no table.
    let mayRepeat = pairs.count > 2 || pairs.count == 2 && pairs[0].key == pairs[1].key
    if mayRepeat { recordKeys(of: pairs, in: &keyLines) }
    return pairs
  }

  private mutating func handOver(_ pairs: inout [Node.Pair], keyLines: inout [[UInt8]: Int]) {
    recordKeys(of: pairs, in: &keyLines)
    stream?.receive(pairs)
    pairs = []
  }

  /// Records the line of each key. Keys are compared by their bytes, as JSON does.
  private mutating func recordKeys(of pairs: [Node.Pair], in lines: inout [[UInt8]: Int]) {
    lines.reserveCapacity(pairs.count)
    for pair in pairs {
      let location = pair.keyNode.location
      if let first = lines.updateValue(location.line, forKey: Array(pair.key.utf8)) {
        repeatedKeys.append(.duplicateKey(pair.key, firstLine: first, at: location))
      }
    }
  }

  private mutating func readArray(depth: Int) throws -> [Node] {
    offset += 1
    var items: [Node] = []
    if skip("]") { return items }
    repeat {
      items.append(try readValue(depth: depth + 1))
    } while skipComma(closingBracket: "]")
    guard skip("]") else { throw unexpected("',' or ']'") }
    return items
  }

  private mutating func readLiteral() throws -> Node.Value {
    let spelling = bytes[offset...].prefix { $0 > 0x20 && !",]}".utf8.contains($0) }
    let text = String(decoding: spelling, as: UTF8.self)
    let isNumber = text.allSatisfy("0123456789+-.eE".contains) && Double(text) != nil
    let isKeyword = text == "true" || text == "false" || text == "null"
    guard isNumber || isKeyword else { throw unexpected("a value") }
    offset += spelling.count
    return text == "null" ? .null : .text(text)
  }

  private mutating func readString() throws -> String {
    offset += 1
    var content: [UInt8] = []
    var runStart = offset
    while offset < bytes.count, bytes[offset] >= 0x20 {
      let byte = bytes[offset]
      guard byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "\\") else {
        if UTF8.isContinuation(byte) { lineStart += 1 }
        offset += 1
        continue
      }
      let run = bytes[runStart..<offset]
      offset += 1
      if byte == UInt8(ascii: "\"") {
        return try text(of: content.isEmpty ? run : ArraySlice(content + run))
      }
      content += run
      content += try readEscape().utf8
      runStart = offset
    }
    throw unexpected("the closing quote of this string")
  }

  private func text(of content: ArraySlice<UInt8>) throws -> String {
    guard let text = String(validating: content, as: UTF8.self) else {
      throw Failure.notUTF8(at: Location(file, line: line))
    }
    return text
  }

  /// Reads what follows a backslash.
  private mutating func readEscape() throws -> Unicode.Scalar {
    let escaped: Unicode.Scalar
    switch current {
    case "u": return try readUnicodeEscape()
    case "n": escaped = "\n"
    case "r": escaped = "\r"
    case "t": escaped = "\t"
    case "b": escaped = "\u{8}"
    case "f": escaped = "\u{C}"
    case "\"", "\\", "/": escaped = Unicode.Scalar(bytes[offset])
    default: throw unexpected(#"an escape such as \n, \" or \\"#)
    }
    offset += 1
    return escaped
  }

  private mutating func readUnicodeEscape() throws -> Unicode.Scalar {
    var units = [try readCodeUnit()]
    if UTF16.isLeadSurrogate(units[0]), bytes[offset...].starts(with: #"\u"#.utf8) {
      offset += 1
      units.append(try readCodeUnit())
    }
    let decoded = String(validating: units, as: UTF16.self)
    guard let scalar = decoded?.unicodeScalars.first else {
      throw Failure(
        "this escape is half of a surrogate pair",
        remedy: "Write the character itself.",
        at: location)
    }
    return scalar
  }

  /// Reads `u` and four hexadecimal digits.
  private mutating func readCodeUnit() throws -> UInt16 {
    offset += 1
    let digits = String(decoding: bytes[offset...].prefix(4), as: UTF8.self)
    let isWellFormed = digits.count == 4 && digits.allSatisfy(\.isHexDigit)
    guard isWellFormed, let unit = UInt16(digits, radix: 16) else {
      throw unexpected("four hexadecimal digits")
    }
    offset += 4
    return unit
  }

  /// Skips a comma if one comes next, and returns whether another item must follow.
  private mutating func skipComma(closingBracket: Unicode.Scalar) -> Bool {
    guard skip(",") else { return false }
    skipSpace()
    let isTrailing = current == closingBracket
    return !(isTrailing && allowsTrailingCommas)
  }

  /// Skips white space, and then the character if it comes next. Returns whether it did.
  private mutating func skip(_ character: Unicode.Scalar) -> Bool {
    skipSpace()
    guard current == character else { return false }
    offset += 1
    return true
  }

  private mutating func skipSpace() {
    while offset < bytes.count {
      switch bytes[offset] {
      case 0x0A:
        line += 1
        lineStart = offset + 1
      case 0x09, 0x0D, 0x20: break
      default: return
      }
      offset += 1
    }
  }

  private func unexpected(_ wanted: String) -> Failure {
    if bytes[offset...].starts(with: "<<<<<<<".utf8) {
      return .mergeConflict(at: location)
    }
    let found = String(decoding: bytes[offset...].prefix(4), as: UTF8.self).first
    let description = found.map { $0.isNewline ? "the line ends" : "found '\($0)'" }
    return Failure(
      "this is not valid JSON: expected \(wanted), but \(description ?? "the file ends")",
      remedy: "Correct it here, or restore the file from git.",
      at: location)
  }
}
