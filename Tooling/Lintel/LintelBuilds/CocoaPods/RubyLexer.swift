import LintelSupport

/// Divides Ruby into statements. It knows enough of the language to pass over what is not a plain declaration.
struct RubyLexer {
  private static let closers: [UInt8: String] = [
    UInt8(ascii: "("): ")",
    UInt8(ascii: "["): "]",
    UInt8(ascii: "{"): "}",
    UInt8(ascii: "<"): ">",
  ]
  private static let twoByteSymbols: [String] = [
    "=>", "==", "+=", "<<", "::", "&&", "||",
  ]

  private var scanner: ByteScanner
  private var statements: [[RubyToken]] = []
  private var tokens: [RubyToken] = []
  /// The brackets that are open, not counting braces that start a block.
  private var brackets: [RubyToken] = []
  /// The words that end the here-documents which start on this line.
  private var hereDocuments: [RubyToken] = []

  /// Each statement as its tokens. A block in braces reads as `do` and `end`.
  static func statements(of text: String, file: String) throws -> [[RubyToken]] {
    var lexer = RubyLexer(scanner: ByteScanner(text, file: file))
    while !lexer.isAtEndOfCode {
      try lexer.step()
    }
    if let open = lexer.brackets.last {
      throw Failure.damaged("this '\(open.text)' is never closed", at: open.location)
    }
    lexer.endStatement()
    return lexer.statements
  }

  private var isAtEndOfCode: Bool {
    scanner.isAtEnd || (scanner.isAtLineStart && scanner.isAt(text: "__END__"))
  }

  private var isAtString: Bool {
    scanner.isAtQuote() || scanner.isAt("`") || (scanner.isAt("/") && expectsValue)
  }

  /// Whether a symbol literal such as `:path` starts here.
  private var isAtSymbolLiteral: Bool {
    scanner.isAt(":") && scanner.peek(1).isNameByte && !scanner.isAt(":", -1)
  }

  private mutating func append(
    _ kind: RubyToken.Kind,
    _ text: String,
    at location: Location
  ) {
    tokens.append(RubyToken(kind: kind, text: text, location: location))
  }

  private mutating func step() throws {
    let location = scanner.location
    if scanner.peek() == .newline { return try endLine() }
    if scanner.peek() <= 0x20 || scanner.isAt("\\") {
      if scanner.advance() == UInt8(ascii: "\\") { scanner.advance() }
    } else if scanner.isAt("#") {
      scanner.takeLine()
    } else if scanner.isAtLineStart, scanner.skip("=begin") {
      _ = scanner.takeString(closedBy: "\n=end", spansLines: true)
    } else if isAtString {
      try readString(at: location)
    } else if scanner.peek().isNameByte || scanner.isAt("$") {
      readWord(at: location)
    } else if isAtSymbolLiteral {
      scanner.advance()
      let name = scanner.takeWord()
      append(.text, name, at: location)
    } else if try !readPercentLiteral(at: location), !readHereDocument(at: location) {
      try readSymbol(at: location)
    }
  }

  /// Whether a value comes next, so that a slash starts a pattern and does not divide.
  private var expectsValue: Bool {
    guard let last = tokens.last else { return true }
    if last.kind == .symbol { return !")]}".contains(last.text) }
    let startsArgument = scanner.peek(-1).isSpaceOrTab && !scanner.peek(1).isSpaceOrTab
    return last.kind == .word && startsArgument
  }

  private mutating func readWord(at location: Location) {
    var word = scanner.skip("$") ? "$" + scanner.takeByte() : ""
    word += scanner.takeWord()
    if scanner.isAt("?") || scanner.isAt("!"), !scanner.isAt("=", 1) {
      word += scanner.takeByte()
    }
    guard scanner.isAt(":"), !scanner.isAt(":", 1) else {
      return append(.word, word, at: location)
    }
    // `path: "A"` is the same as `:path => "A"`.
    scanner.advance()
    append(.text, word, at: location)
    append(.symbol, "=>", at: location)
  }

  private mutating func readString(at location: Location) throws {
    let quote = scanner.advance()
    let isTemplate = quote != UInt8(ascii: "'")
    var content: [UInt8] = []
    // Inside `#{…}`, a quote starts another string and does not end this one.
    var depth = 0
    while depth > 0 || scanner.peek() != quote {
      guard !scanner.isAtEnd else {
        throw Failure.damaged("this quote is never closed", at: location)
      }
      if scanner.isAt("\\") {
        scanner.advance()
      } else if scanner.isAt("{"), depth > 0 || (isTemplate && scanner.isAt("#", -1)) {
        depth += 1
      } else if scanner.isAt("}"), depth > 0 {
        depth -= 1
      }
      content.append(scanner.advance())
    }
    scanner.advance()
    let text = String(decoding: content, as: UTF8.self)
    append(isTemplate ? .template : .text, text, at: location)
  }

  /// `%w[a b]` is a list of words, and `%q(a)`, `%(a)` and `%r{a}` are each one value.
  private mutating func readPercentLiteral(at location: Location) throws -> Bool {
    let letter = "wWiIqQrx".utf8.contains(scanner.peek(1)) ? 1 : 0
    let opener = scanner.peek(1 + letter)
    let isDelimiter = opener > 0x20 && !opener.isNameByte && opener != UInt8(ascii: "=")
    guard scanner.isAt("%"), expectsValue, isDelimiter else { return false }
    let isList = scanner.isAt("w", 1) || scanner.isAt("W", 1)
    for _ in 0..<2 + letter { scanner.advance() }
    let closer = Self.closers[opener] ?? String(Unicode.Scalar(opener))
    var content = ""
    var depth = 1
    while depth > 0 {
      guard let piece = scanner.takeString(closedBy: closer, spansLines: true) else {
        throw Failure.damaged("this literal is never closed", at: location)
      }
      depth += piece.utf8.count { $0 == opener } - 1
      content += piece + (depth > 0 ? closer : "")
    }
    guard isList else {
      append(.template, content, at: location)
      return true
    }
    append(.symbol, "[", at: location)
    for word in content.split(whereSeparator: \.isWhitespace) {
      append(.template, String(word), at: location)
      append(.symbol, ",", at: location)
    }
    append(.symbol, "]", at: location)
    return true
  }

  private mutating func readHereDocument(at location: Location) -> Bool {
    guard scanner.isAt(text: "<<") else { return false }
    let hasIndentMark = scanner.isAt("-", 2) || scanner.isAt("~", 2)
    let start = hasIndentMark ? 3 : 2
    let isQuoted = scanner.isAtQuote(start)
    let nameStart = isQuoted ? start + 1 : start
    let first = scanner.peek(nameStart)
    // Without a mark or a capital letter, `<<` appends to a list.
    let isCapital = (UInt8(ascii: "A")...UInt8(ascii: "Z")).contains(first)
    guard first.isNameByte, hasIndentMark || isCapital else { return false }
    for _ in 0..<nameStart { scanner.advance() }
    let name = isQuoted ? scanner.take { !$0.isQuote } : scanner.takeWord()
    if isQuoted { scanner.advance() }
    hereDocuments.append(RubyToken(kind: .word, text: name, location: location))
    append(.word, "<<" + name, at: location)
    return true
  }

  private mutating func readSymbol(at location: Location) throws {
    let text = Self.twoByteSymbols.first { scanner.skip($0) } ?? scanner.takeByte()
    let token = RubyToken(kind: .symbol, text: text, location: location)
    switch text {
    case ";": return endStatement()
    case "{" where braceStartsBlock:
      return append(.word, "do", at: location)
    case "}" where brackets.isEmpty:
      endStatement()
      return append(.word, "end", at: location)
    case "(", "[", "{":
      try Failure.checkDepth(brackets.count, at: location)
      brackets.append(token)
    case ")", "]", "}":
      guard brackets.popLast() != nil else {
        throw Failure.damaged("this '\(text)' closes nothing", at: location)
      }
    default: break
    }
    tokens.append(token)
    // A block's first statement may follow its parameters on the same line.
    if text == "|", endsBlockParameters { endStatement() }
  }

  /// Whether a `{` here starts a block, and not a hash.
  private var braceStartsBlock: Bool {
    guard brackets.isEmpty, let last = tokens.last else { return false }
    return last.kind != .symbol || last.isSymbol(")")
  }

  /// Whether the last token, a `|`, is the second in `do |…|`.
  private var endsBlockParameters: Bool {
    let opening = tokens.dropLast().lastIndex { $0.isSymbol("|") }
    guard brackets.isEmpty, let opening, opening > 0 else { return false }
    return tokens[opening - 1].isWord("do")
  }

  private mutating func endLine() throws {
    scanner.advance()
    for document in hereDocuments {
      while scanner.takeLine().trimmed != document.text {
        guard !scanner.isAtEnd else {
          throw Failure.damaged("\(document.text) is never ended", at: document.location)
        }
        scanner.advance()
      }
    }
    hereDocuments = []
    let endsInOperator = tokens.last.map { $0.kind == .symbol && !")]}|".contains($0.text) }
    if endsInOperator != true { endStatement() }
  }

  private mutating func endStatement() {
    guard brackets.isEmpty, !tokens.isEmpty else { return }
    statements.append(tokens)
    tokens = []
  }
}
