import LintelSupport

/// The smallest unit of a Podfile or a podspec.
struct RubyToken {
  enum Kind: Equatable {
    case word, symbol
    /// A string in single quotes, a symbol such as `:path`, or an item of `%w[…]`.
    case text
    /// A string that may hold `#{…}`.
    case template
  }

  let kind: Kind
  let text: String
  let location: Location

  func isSymbol(_ symbol: String) -> Bool { kind == .symbol && text == symbol }
  func isWord(_ word: String) -> Bool { kind == .word && text == word }
}

/// Divides Ruby into statements. It knows enough of the language to pass over what is not a plain declaration.
struct RubyLexer {
  private static let closers: [UInt8: String] = [0x28: ")", 0x5B: "]", 0x7B: "}", 0x3C: ">"]

  private var scanner: ByteScanner
  private var statements: [[RubyToken]] = []
  private var tokens: [RubyToken] = []
  /// The brackets that are open. A brace that starts a block is none of them.
  private var brackets: [RubyToken] = []
  /// The words that end the here-documents which start on this line.
  private var hereDocuments: [RubyToken] = []

  /// Each statement as its tokens. A block in braces reads as `do` and `end`.
  static func statements(of text: String, file: String) throws -> [[RubyToken]] {
    var lexer = RubyLexer(scanner: ByteScanner(text, file: file))
    while !lexer.scanner.isAtEnd, !(lexer.scanner.isAtLineStart && lexer.scanner.isAt(text: "__END__")) {
      try lexer.step()
    }
    if let open = lexer.brackets.last {
      throw Failure.damaged("this '\(open.text)' is never closed", at: open.location)
    }
    lexer.endStatement()
    return lexer.statements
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
    } else if scanner.isAt("'") || scanner.isAt("\"") || scanner.isAt("`") || (scanner.isAt("/") && expectsValue) {
      try readString(at: location)
    } else if scanner.peek().isNameByte || scanner.isAt("$") {
      readWord(at: location)
    } else if scanner.isAt(":"), scanner.peek(1).isNameByte, !scanner.isAt(":", -1) {
      scanner.advance()
      tokens.append(RubyToken(kind: .text, text: scanner.takeWord(), location: location))
    } else if try !readPercentLiteral(at: location), !readHereDocument(at: location) {
      try readSymbol(at: location)
    }
  }

  /// Whether a value comes next, so that a slash starts a pattern and does not divide.
  private var expectsValue: Bool {
    guard let last = tokens.last else { return true }
    if last.kind == .symbol { return !")]}".contains(last.text) }
    return last.kind == .word && scanner.peek(-1).isSpaceOrTab && !scanner.peek(1).isSpaceOrTab
  }

  private mutating func readWord(at location: Location) {
    var word = scanner.skip("$") ? "$" + String(Unicode.Scalar(scanner.advance())) : ""
    word += scanner.takeWord()
    if scanner.isAt("?") || scanner.isAt("!"), !scanner.isAt("=", 1) {
      word += String(Unicode.Scalar(scanner.advance()))
    }
    guard scanner.isAt(":"), !scanner.isAt(":", 1) else {
      return tokens.append(RubyToken(kind: .word, text: word, location: location))
    }
    // `path: "A"` is the same as `:path => "A"`.
    scanner.advance()
    tokens += [
      RubyToken(kind: .text, text: word, location: location), RubyToken(kind: .symbol, text: "=>", location: location),
    ]
  }

  private mutating func readString(at location: Location) throws {
    let quote = scanner.advance()
    var content: [UInt8] = []
    // Inside `#{…}`, a quote starts another string and does not end this one.
    var depth = 0
    while depth > 0 || scanner.peek() != quote {
      guard !scanner.isAtEnd else { throw Failure.damaged("this quote is never closed", at: location) }
      if scanner.isAt("\\") {
        scanner.advance()
      } else if scanner.isAt("{"), depth > 0 || (scanner.isAt("#", -1) && quote != UInt8(ascii: "'")) {
        depth += 1
      } else if scanner.isAt("}"), depth > 0 {
        depth -= 1
      }
      content.append(scanner.advance())
    }
    scanner.advance()
    tokens.append(
      RubyToken(
        kind: quote == UInt8(ascii: "'") ? .text : .template, text: String(decoding: content, as: UTF8.self),
        location: location))
  }

  /// `%w[a b]` is a list of words, and `%q(a)`, `%(a)` and `%r{a}` are each one value.
  private mutating func readPercentLiteral(at location: Location) throws -> Bool {
    let letter = "wWiIqQrx".utf8.contains(scanner.peek(1)) ? 1 : 0
    let opener = scanner.peek(1 + letter)
    guard scanner.isAt("%"), expectsValue, opener > 0x20, !opener.isNameByte, opener != UInt8(ascii: "=") else {
      return false
    }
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
    let values = isList ? content.split(whereSeparator: \.isWhitespace).map(String.init) : [content]
    let items = values.flatMap {
      [
        RubyToken(kind: .template, text: $0, location: location),
        RubyToken(kind: .symbol, text: ",", location: location),
      ]
    }
    tokens +=
      isList
      ? [RubyToken(kind: .symbol, text: "[", location: location)] + items + [
        RubyToken(kind: .symbol, text: "]", location: location)
      ] : [items[0]]
    return true
  }

  private mutating func readHereDocument(at location: Location) -> Bool {
    let start = scanner.isAt("-", 2) || scanner.isAt("~", 2) ? 3 : 2
    let isQuoted = scanner.isAt("'", start) || scanner.isAt("\"", start)
    guard scanner.isAt(text: "<<"), scanner.peek(isQuoted ? start + 1 : start).isNameByte,
      start == 3 || scanner.peek(isQuoted ? 3 : 2) &- 0x41 < 26
    else { return false }
    for _ in 0..<(isQuoted ? start + 1 : start) { scanner.advance() }
    let name = isQuoted ? scanner.take { $0 != 0x22 && $0 != 0x27 } : scanner.takeWord()
    if isQuoted { scanner.advance() }
    hereDocuments.append(RubyToken(kind: .word, text: name, location: location))
    tokens.append(RubyToken(kind: .word, text: "<<" + name, location: location))
    return true
  }

  private mutating func readSymbol(at location: Location) throws {
    let text =
      ["=>", "==", "+=", "<<", "::", "&&", "||"].first { scanner.skip($0) } ?? String(Unicode.Scalar(scanner.advance()))
    let token = RubyToken(kind: .symbol, text: text, location: location)
    switch text {
    case ";": return endStatement()
    case "{" where brackets.isEmpty && tokens.last.map { $0.kind != .symbol || $0.isSymbol(")") } == true:
      return tokens.append(RubyToken(kind: .word, text: "do", location: location))
    case "}" where brackets.isEmpty:
      endStatement()
      return tokens.append(RubyToken(kind: .word, text: "end", location: location))
    case "(", "[", "{":
      guard brackets.count < Limits.documentDepth else { throw Failure.nestedTooDeeply(at: location) }
      brackets.append(token)
    case ")", "]", "}":
      guard brackets.popLast() != nil else { throw Failure.damaged("this '\(text)' closes nothing", at: location) }
    default: break
    }
    tokens.append(token)
    // A block's first statement may follow its parameters on the same line.
    if text == "|", brackets.isEmpty, let first = tokens.dropLast().lastIndex(where: { $0.isSymbol("|") }), first > 0,
      tokens[first - 1].isWord("do")
    {
      endStatement()
    }
  }

  private mutating func endLine() throws {
    scanner.advance()
    for document in hereDocuments {
      while scanner.takeLine().trimmed != document.text {
        guard !scanner.isAtEnd else { throw Failure.damaged("\(document.text) is never ended", at: document.location) }
        scanner.advance()
      }
    }
    hereDocuments = []
    let continues = tokens.last.map { $0.kind == .symbol && !")]}|".contains($0.text) } == true
    if brackets.isEmpty, !continues { endStatement() }
  }

  private mutating func endStatement() {
    guard brackets.isEmpty, !tokens.isEmpty else { return }
    statements.append(tokens)
    tokens = []
  }
}
