// Operators and regex literals are read together, because a slash can start either.
extension Lexer {
  mutating func lexOperator() {
    var end = index
    var slash: Int?
    while !startsComment(at: end), let length = operatorLength(at: end) {
      if slash == nil, bytes[end] == "/" { slash = end }
      end += length
    }
    if let slash, mayStartRegex(operatorEnd: end), let regexEnd = bareRegexEnd(from: slash) {
      emitSymbols(upTo: slash)
      emit(.regex, length: regexEnd - slash)
    } else if end - index == 1, bytes[index] == "=" {
      emit(.assign)
    } else {
      emitSymbols(upTo: end)
    }
  }

  /// A regex between `#/` and `/#`. It spans lines if nothing follows the opening on its line.
  mutating func lexExtendedRegex(pounds: Int) {
    var cursor = index + pounds + 1
    while bytes[cursor].isBlank { cursor += 1 }
    let opening = cursor
    let isMultiline = bytes[cursor].isLineBreak && !hasUnclosedRegex
    while cursor < bytes.count, isMultiline || !bytes[cursor].isLineBreak {
      if bytes[cursor] == "/", hasPounds(pounds, at: cursor + 1) {
        return emit(.regex, length: cursor + 1 + pounds - index)
      }
      cursor += bytes[cursor] == "\\" && !bytes[cursor + 1].isLineBreak ? 2 : 1
    }
    hasUnclosedRegex = hasUnclosedRegex || isMultiline
    emit(.regex, length: (isMultiline ? opening : cursor) - index)
  }

  private func operatorLength(at cursor: Int) -> Int? {
    let byte = bytes[cursor]
    if byte < 0x80 {
      let continuesDotOperator = byte == "." && bytes[index] == "."
      return byte.isOperatorByte || continuesDotOperator ? 1 : nil
    }
    guard let scalar = bytes.scalar(at: cursor) else { return nil }
    return ScalarRole(scalar.value) == .operation ? scalar.length : nil
  }

  private mutating func emitSymbols(upTo end: Int) {
    while index < end {
      if bytes.matches("->", at: index) { emit(.arrow, length: 2) } else { emit(.symbol) }
    }
  }

  /// Whether an expression can start at this operator. Spacing decides, as it does between prefix and infix.
  private func mayStartRegex(operatorEnd: Int) -> Bool {
    let isAfterSeparator =
      switch previous.kind {
      case .openParenthesis, .openBracket, .openBrace, .comma, .colon, .semicolon, .end: true
      default: false
      }
    guard isAfterSeparator || nextFlags.contains(.followsSpace) else { return false }
    if previous.keyword == .func || previous.keyword == .operator { return false }
    if isAfterSeparator || touchesWhatFollows(operatorEnd) { return true }
    switch previous.kind {
    case .assign: return true
    case .symbol: return followsInfixOperator
    case .word: return previous.keyword.isReserved && !previous.keyword.isValue
    default: return false
    }
  }

  private func touchesWhatFollows(_ end: Int) -> Bool {
    switch bytes[end] {
    case 0...0x20, ")", "]", "}", ",", ";", ":": false
    default: !startsComment(at: end)
    }
  }

  private var followsInfixOperator: Bool {
    var first = tokens.count - 1
    while !tokens[first].followsSpace, tokens[first - 1].kind == .symbol { first -= 1 }
    return tokens[first].followsSpace || tokens[first - 1].keyword == .try
  }

  /// The end of the regex that starts at this slash, or nil when the slash is an operator after all.
  private func bareRegexEnd(from slash: Int) -> Int? {
    guard !bytes[slash + 1].isBlank else { return nil }
    guard slash == index || bytes[slash - 1] != "*" else { return nil }
    var cursor = slash + 1
    var groups = 0
    var classes = 0
    var endsInBlank = false
    while cursor < bytes.count, !bytes[cursor].isLineBreak {
      let byte = bytes[cursor]
      switch byte {
      case "/": return endsInBlank || startsComment(at: cursor) ? nil : cursor + 1
      case "\\" where !bytes[cursor + 1].isLineBreak: cursor += 1
      case "[": classes += 1
      case "]": classes = max(classes - 1, 0)
      case "(" where classes == 0: groups += 1
      case ")" where classes == 0: groups -= 1
      default: break
      }
      // In `reduce(1, /) / 2` the first slash is an operator passed as a value.
      if groups < 0 { return nil }
      endsInBlank = byte.isBlank
      cursor += 1
    }
    return nil
  }
}
