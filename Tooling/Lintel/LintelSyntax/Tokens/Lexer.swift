/// Turns Swift source into tokens in one pass, without recursion, whatever the bytes are.
///
/// Malformed source is read the way the compiler recovers from it: a one-line string ends with its line, and an
/// unclosed comment or multi-line string runs to the end of the file.
struct Lexer: ~Copyable {
  /// How many `end` tokens follow the last one, so that looking ahead needs no bounds check.
  static let endTokenCount: Int = 4

  let bytes: Bytes
  private let keywords: Keyword.Table = .standard
  var index: Int = 0
  var tokens: UncheckedList<Token>
  /// The flags that the next token gets.
  var nextFlags: Token.Flags = [.startsLine, .followsSpace]
  /// The indices of the brackets that are open.
  var openBrackets: UncheckedList<Int> = UncheckedList()
  /// The strings whose interpolations are open.
  var openStrings: [OpenString] = []
  /// Set once a multi-line regex has run to the end of the file, so that the search is not repeated.
  var hasUnclosedRegex: Bool = false
  /// The offsets from each outermost `#if` to its `#endif`.
  var conditionalBlocks: [Range<Int>] = []
  var conditionalDepth: Int = 0

  /// Reads the tokens of the source, and puts them between two `end` tokens.
  ///
  /// - Parameter limit: The lexer stops a few tokens after this offset.
  init(reading bytes: Bytes, upTo limit: Int) {
    self.bytes = bytes
    tokens = UncheckedList(capacity: limit / 4 + 16)
    tokens.append(Token(start: 0, kind: .end, flags: [.startsLine, .followsSpace]))
    if bytes.matches("#!", at: 0) { index = bytes.lineEnd(from: 0) }
    while index < limit { step() }
    let enough = tokens.count + 4
    while index < bytes.count, tokens.count < enough { step() }
    while !openBrackets.isEmpty { closeUnmatchedBracket() }
    let end = Token(start: UInt32(bytes.count), kind: .end, flags: [.startsLine, .followsSpace])
    for _ in 0..<Self.endTokenCount { tokens.append(end) }
  }

  var previous: Token { tokens[tokens.count &- 1] }

  @inline(__always)
  private mutating func step() {
    if bytes[index] == " " {
      nextFlags.insert(.followsSpace)
      index &+= 1
      if index >= bytes.count { return }
    }
    let byte = bytes[index]
    if byte.isWordByte { return byte.isDigit ? lexNumber() : lexWord() }
    switch byte {
    case .lineFeed, .carriageReturn: lexLineBreak()
    case "(": open(.openParenthesis)
    case "[": open(.openBracket)
    case "{": open(.openBrace)
    case ")": close(.openParenthesis, with: .closeParenthesis)
    case "]": close(.openBracket, with: .closeBracket)
    case "}": close(.openBrace, with: .closeBrace)
    case ",": emit(.comma)
    case ";": emit(.semicolon)
    case "@": emit(.at)
    case "\\": emit(.backslash)
    case ":": bytes[index + 1] == ":" ? emit(.dot, length: 2) : emit(.colon)
    case ".":
      let next = bytes[index + 1]
      if next == "." || next.isOperatorByte { lexOperator() } else { emit(.dot) }
    case "\"": lexString(pounds: 0)
    case "#": lexPound()
    case "`": lexEscapedWord()
    case "/" where startsComment(at: index): skipComment()
    case _ where byte.isOperatorByte: lexOperator()
    case 0x80...: lexOutsideASCII()
    default: skipBlank(length: 1)
    }
  }

  @inline(__always)
  mutating func emit(
    _ kind: Token.Kind, length: Int = 1, name: Name = .absent, keyword: Keyword = .none
  ) {
    let token = Token(
      name: name,
      start: UInt32(truncatingIfNeeded: index),
      extent: UInt32(truncatingIfNeeded: length),
      kind: kind,
      keyword: keyword,
      flags: nextFlags,
      byte: bytes[index])
    tokens.append(token)
    nextFlags.formIntersection(.inParentheses)
    index &+= length
  }

  mutating func skipBlank(length: Int) {
    nextFlags.insert(.followsSpace)
    index += length
  }

  @inline(__always)
  private mutating func lexLineBreak() {
    nextFlags.formUnion([.startsLine, .followsSpace])
    index &+= 1
    // Indentation, eight spaces at a time.
    while true {
      let differences = bytes.chunk(at: index) ^ 0x2020_2020_2020_2020
      let spaces = differences.trailingZeroBitCount &>> 3
      index &+= spaces
      if spaces < 8 { break }
    }
    while openStrings.last?.isMultiline == false { closeUnmatchedBracket() }
  }

  // MARK: Words and numbers

  @inline(__always)
  func wordEnd(from start: Int) -> Int {
    var end = start
    while true {
      end = bytes.asciiWordEnd(from: end)
      guard bytes[end] >= 0x80, let scalar = bytes.scalar(at: end) else { return end }
      guard ScalarRole(scalar.value) == .word else { return end }
      end += scalar.length
    }
  }

  @inline(__always)
  private mutating func lexWord() {
    let end = wordEnd(from: index)
    let name = Name(bytes, from: index, to: end)
    let isMember = previous.kind == .dot && !nextFlags.contains(.startsLine)
    let keyword = isMember ? Keyword.none : keywords[name]
    emit(.word, length: end &- index, name: name, keyword: keyword)
  }

  /// A name in backticks, which may hold spaces, quotes and comment openers.
  private mutating func lexEscapedWord() {
    var end = index + 1
    while end < bytes.count, !bytes[end].isLineBreak {
      if bytes[end] == "`" || bytes[end] == "\\" { break }
      end += 1
    }
    guard bytes[end] == "`", end > index + 1 else { return emit(.symbol) }
    index += 1
    emit(.word, length: end - index, name: Name(bytes, from: index, to: end))
    index += 1
  }

  private mutating func lexOutsideASCII() {
    guard let scalar = bytes.scalar(at: index) else { return skipBlank(length: 1) }
    switch ScalarRole(scalar.value) {
    case .word: lexWord()
    case .operation: lexOperator()
    case .blank: skipBlank(length: scalar.length)
    }
  }

  private mutating func lexNumber() {
    let exponent: ASCII = bytes[index + 1] == "x" ? "p" : "e"
    // In `pair.0.1` the digits are tuple indices.
    var mayHaveFraction = previous.kind != .dot
    var end = index
    var isFloat = false
    while true {
      if bytes[end] | 0x20 == exponent {
        isFloat = true
        end += bytes[end + 1] == "-" || bytes[end + 1] == "+" ? 2 : 1
      } else if bytes[end].isWordByte {
        end += 1
      } else if bytes[end] == ".", bytes[end + 1].isDigit, mayHaveFraction {
        end = end + 1
        isFloat = true
        mayHaveFraction = false
      } else {
        return emit(isFloat ? .float : .integer, length: end - index)
      }
    }
  }

  // MARK: Comments and directives

  func startsComment(at index: Int) -> Bool {
    bytes[index] == "/" && (bytes[index + 1] == "/" || bytes[index + 1] == "*")
  }

  private mutating func skipComment() {
    nextFlags.insert(.followsSpace)
    guard bytes[index + 1] == "*" else {
      index = bytes.lineEnd(from: index)
      return
    }
    var depth = 0
    repeat {
      let change = bytes.matches("/*", at: index) ? 1 : bytes.matches("*/", at: index) ? -1 : 0
      if bytes[index].isLineBreak { nextFlags.insert(.startsLine) }
      depth += change
      index += change == 0 ? 1 : 2
    } while depth > 0 && index < bytes.count
  }

  private static let conditionals: NameSet = ["if", "elseif"]
  private static let bareDirectives: NameSet = ["else", "endif"]

  private static let blockStart: Name = "if"
  private static let blockEnd: Name = "endif"

  private mutating func trackConditional(_ directive: Name) {
    if directive == Self.blockStart {
      if conditionalDepth == 0 { conditionalBlocks.append(index..<bytes.count) }
      conditionalDepth += 1
    } else if directive == Self.blockEnd, conditionalDepth > 0 {
      conditionalDepth -= 1
      guard conditionalDepth == 0 else { return }
      let start = conditionalBlocks.removeLast().lowerBound
      conditionalBlocks.append(start..<index)
    }
  }

  private mutating func lexPound() {
    var end = index
    while bytes[end] == "#" { end += 1 }
    if bytes[end] == "\"" { return lexString(pounds: end - index) }
    if bytes[end] == "/" { return lexExtendedRegex(pounds: end - index) }
    let wordEnd = wordEnd(from: end)
    let name = Name(bytes, from: end, to: wordEnd)
    trackConditional(name)
    // Every branch counts, so the directives and their conditions are dropped.
    if Self.conditionals.contains(name) {
      index = wordEnd
      while index < bytes.count, !bytes[index].isLineBreak {
        if bytes[index] == ";" || startsComment(at: index) { break }
        index += 1
      }
    } else if Self.bareDirectives.contains(name) {
      index = wordEnd
    } else {
      emit(.poundWord, length: wordEnd - index, name: name)
    }
  }

  // MARK: Brackets

  @inline(__always)
  mutating func open(_ kind: Token.Kind) {
    openBrackets.append(tokens.count)
    emit(kind)
    nextFlags = kind == .openParenthesis ? .inParentheses : []
  }

  private mutating func close(_ opener: Token.Kind, with kind: Token.Kind) {
    // A brace closes whatever was left open inside it, so one typing slip does not spoil the rest of the file.
    if opener == .openBrace, openStrings.isEmpty {
      while let last = openBrackets.view.last, tokens[last].kind != opener { closeUnmatchedBracket() }
    }
    guard let last = openBrackets.view.last, tokens[last].kind == opener else {
      return skipBlank(length: 1)
    }
    tokens[last].extent = UInt32(truncatingIfNeeded: tokens.count)
    emit(kind)
    tokens[tokens.count &- 1].extent = UInt32(truncatingIfNeeded: last)
    popBracket()
    if openStrings.last?.interpolation == last {
      continueString(openStrings.removeLast())
    }
  }

  /// Ends the innermost open bracket at the last token, and its string too if it opened an interpolation.
  private mutating func closeUnmatchedBracket() {
    guard let last = openBrackets.view.last else { return }
    tokens[last].extent = UInt32(tokens.count - 1)
    popBracket()
    if openStrings.last?.interpolation == last {
      let string = openStrings.removeLast()
      tokens[string.token].extent = tokens[last].extent
    }
  }

  @inline(__always)
  private mutating func popBracket() {
    openBrackets.removeLast()
    nextFlags.remove(.inParentheses)
    if let outer = openBrackets.view.last, tokens[outer].kind == .openParenthesis {
      nextFlags.insert(.inParentheses)
    }
  }
}
