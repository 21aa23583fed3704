import LintelSupport

/// The smallest unit of a BUILD or .bzl file. Comments leave none.
struct StarlarkToken {
  enum Kind {
    case word, text, symbol
    /// The end of a statement: a line break outside every bracket.
    case lineEnd
    case end
  }

  private static let operators: Set<String> = [
    "-", "*", "/", "%", "|", "&", "^", "<", ">", "==", "!=", "<=", ">=",
  ]

  let kind: Kind
  let text: String
  // The file's name is left out, since copying it with each token is a large part of parsing.
  let line: Int
  let column: Int

  var endsLine: Bool { kind == .lineEnd || kind == .end }

  func isSymbol(_ symbol: String) -> Bool { kind == .symbol && text == symbol }
  func isWord(_ word: String) -> Bool { kind == .word && text == word }

  /// Whether it is an operator whose result is not followed. That is any but `+`.
  var isOperator: Bool {
    switch kind {
    case .word: text == "and" || text == "or" || text == "not" || text == "in"
    case .symbol: text != "," && Self.operators.contains(text)
    default: false
    }
  }

  func location(in file: String) -> Location { Location(file, line: line, column: column) }

  /// The tokens of a file. The last is `end`.
  static func tokens(of text: String, file: String) throws -> [StarlarkToken] {
    var scanner = ByteScanner(text, file: file)
    var tokens: [StarlarkToken] = []
    tokens.reserveCapacity(text.utf8.count / 4)
    var brackets: [StarlarkToken] = []
    while !scanner.isAtEnd {
      let byte = scanner.peek()
      if byte == .newline, brackets.isEmpty {
        tokens.append(StarlarkToken(kind: .lineEnd, text: "", line: scanner.line, column: scanner.column))
        scanner.advance()
      } else if byte <= 0x20 {
        scanner.advance()
      } else if scanner.isAt("#") {
        scanner.takeLine()
      } else if !scanner.isAt("\\") || !scanner.skip("\\\n") {
        let token = try next(in: &scanner)
        if token.kind == .symbol { try match(token, with: &brackets, in: file) }
        tokens.append(token)
      }
    }
    if let open = brackets.last {
      throw Failure.damaged("this '\(open.text)' is never closed", at: open.location(in: file))
    }
    tokens.append(StarlarkToken(kind: .end, text: "", line: scanner.line, column: scanner.column))
    return tokens
  }

  private static func next(in scanner: inout ByteScanner) throws -> StarlarkToken {
    let (line, column) = (scanner.line, scanner.column)
    // A raw or bytes literal has a letter before its quote.
    let hasPrefixLetter = scanner.isAt("r") || scanner.isAt("b")
    if hasPrefixLetter, scanner.isAtQuote(1) { scanner.advance() }
    if scanner.isAtQuote() {
      let isTriple = scanner.peek(1) == scanner.peek() && scanner.peek(2) == scanner.peek()
      let quote = scanner.takeByte()
      if isTriple { _ = scanner.skip(quote + quote) }
      let closer = isTriple ? quote + quote + quote : quote
      guard let text = scanner.takeString(closedBy: closer, spansLines: isTriple) else {
        let location = Location(scanner.file, line: line, column: column)
        throw Failure.damaged("this quote is never closed", at: location)
      }
      return StarlarkToken(kind: .text, text: text, line: line, column: column)
    }
    if scanner.peek().isNameByte {
      return StarlarkToken(kind: .word, text: scanner.takeWord(), line: line, column: column)
    }
    let first = scanner.advance()
    let isCompound = scanner.isAt("=") && "=!<>+-*/%|&^".utf8.contains(first)
    if isCompound { _ = scanner.advance() }
    var symbol = String(Unicode.Scalar(first))
    if isCompound { symbol += "=" }
    return StarlarkToken(kind: .symbol, text: symbol, line: line, column: column)
  }

  private static func match(
    _ token: StarlarkToken,
    with brackets: inout [StarlarkToken],
    in file: String
  ) throws {
    switch token.text {
    case "(", "[", "{":
      try Failure.checkDepth(brackets.count, at: token.location(in: file))
      brackets.append(token)
    case ")", "]", "}":
      let opener = token.text == ")" ? "(" : token.text == "]" ? "[" : "{"
      guard brackets.popLast()?.text == opener else {
        throw Failure.damaged("this '\(token.text)' closes nothing", at: token.location(in: file))
      }
    default: break
    }
  }
}
