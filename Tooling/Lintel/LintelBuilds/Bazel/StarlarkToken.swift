import LintelSupport

/// The smallest unit of a BUILD or .bzl file. Comments leave none.
struct StarlarkToken {
  enum Kind {
    case word, text, symbol
    /// The end of a statement: a line break outside every bracket.
    case lineEnd
    case end
  }

  let kind: Kind
  let text: String
  let location: Location

  var endsLine: Bool { kind == .lineEnd || kind == .end }

  func isSymbol(_ symbol: String) -> Bool { kind == .symbol && text == symbol }
  func isWord(_ word: String) -> Bool { kind == .word && text == word }

  /// The tokens of a file. The last is `end`.
  static func tokens(of text: String, file: String) throws -> [StarlarkToken] {
    var scanner = ByteScanner(text, file: file)
    var tokens: [StarlarkToken] = []
    tokens.reserveCapacity(text.utf8.count / 4)
    var brackets: [StarlarkToken] = []
    while !scanner.isAtEnd {
      let byte = scanner.peek()
      if byte == .newline, brackets.isEmpty {
        tokens.append(StarlarkToken(kind: .lineEnd, text: "", location: scanner.location))
        scanner.advance()
      } else if byte <= 0x20 {
        scanner.advance()
      } else if scanner.isAt("#") {
        scanner.takeLine()
      } else if !scanner.isAt("\\") || !scanner.skip("\\\n") {
        let token = try next(in: &scanner)
        if token.kind == .symbol { try match(token, with: &brackets) }
        tokens.append(token)
      }
    }
    if let open = brackets.last {
      throw Failure.damaged("this '\(open.text)' is never closed", at: open.location)
    }
    tokens.append(StarlarkToken(kind: .end, text: "", location: scanner.location))
    return tokens
  }

  private static func next(in scanner: inout ByteScanner) throws -> StarlarkToken {
    let location = scanner.location
    // A raw or bytes literal has a letter before its quote.
    let hasPrefixLetter = scanner.isAt("r") || scanner.isAt("b")
    if hasPrefixLetter, scanner.isAtQuote(1) { scanner.advance() }
    if scanner.isAtQuote() {
      let isTriple = scanner.peek(1) == scanner.peek() && scanner.peek(2) == scanner.peek()
      let quote = scanner.takeByte()
      if isTriple { _ = scanner.skip(quote + quote) }
      let closer = isTriple ? quote + quote + quote : quote
      guard let text = scanner.takeString(closedBy: closer, spansLines: isTriple) else {
        throw Failure.damaged("this quote is never closed", at: location)
      }
      return StarlarkToken(kind: .text, text: text, location: location)
    }
    if scanner.peek().isNameByte {
      return StarlarkToken(kind: .word, text: scanner.takeWord(), location: location)
    }
    let first = scanner.advance()
    let isCompound = scanner.isAt("=") && "=!<>+-*/%|&^".utf8.contains(first)
    if isCompound { _ = scanner.advance() }
    var symbol = String(Unicode.Scalar(first))
    if isCompound { symbol += "=" }
    return StarlarkToken(kind: .symbol, text: symbol, location: location)
  }

  private static func match(
    _ token: StarlarkToken,
    with brackets: inout [StarlarkToken]
  ) throws {
    switch token.text {
    case "(", "[", "{":
      try Failure.checkDepth(brackets.count, at: token.location)
      brackets.append(token)
    case ")", "]", "}":
      let pair = (brackets.popLast()?.text ?? "") + token.text
      guard ["()", "[]", "{}"].contains(pair) else {
        throw Failure.damaged("this '\(token.text)' closes nothing", at: token.location)
      }
    default: break
    }
  }
}
