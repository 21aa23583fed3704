extension FactReader {
  /// Reads `let a = 1, b: Int`, or the names that a condition or pattern binds.
  mutating func readVariables(at keyword: Int) {
    guard !isInPattern(keyword) else { return readBindings(at: keyword + 1) }
    let kind: Declaration.Kind = tokens[keyword].keyword == .var ? .variable : .constant
    let modifiers = modifiers(before: keyword)
    let traits = modifiers.traits.union(.isStored)
    // In `var a, b: Int` the annotation covers both, so `untyped` waits for it.
    var untyped = declarations.count
    var cursor = keyword
    repeat {
      cursor += 1
      let isTuple = tokens[cursor].kind == .openParenthesis
      guard isTuple || tokens[cursor].isName else { return }
      readBindings(at: cursor, as: kind, traits: traits)
      cursor = after(cursor)
      if tokens[cursor].kind == .comma { continue }
      var uses: Range<Int32>?
      if tokens[cursor].kind == .colon {
        let type = readType(at: cursor + 1)
        uses = type.uses
        cursor = type.end
      }
      var isComputed = tokens[cursor].kind == .openBrace
      if isComputed {
        isComputed = !tokens[afterAttributes(cursor + 1)].keyword.isObserver
      } else if tokens[cursor].kind == .assign {
        let end = expressionEnd(from: cursor + 1)
        uses = uses ?? inferType(from: cursor + 1, to: end)
        cursor = end
      }
      readAccessors(in: cursor)
      let hasIfExpression = tokens[cursor].keyword == .if
      let next = hasIfExpression ? statementsEnd(from: cursor) : cursor
      let signatureEnd = tokens[next].start
      for index in untyped..<declarations.count {
        declarations[index].signatureStart = modifiers.start
        declarations[index].signatureEnd = signatureEnd
        if let uses, !isTuple { declarations[index].typeUses = uses }
        if isComputed { declarations[index].traits.remove(.isStored) }
      }
      untyped = declarations.count
    } while tokens[cursor].kind == .comma
  }

  /// Declares a name, or each name of a tuple pattern.
  mutating func readBindings(
    at start: Int,
    as kind: Declaration.Kind = .binding,
    traits: Declaration.Traits = []
  ) {
    guard tokens[start].kind == .openParenthesis else {
      // In `case let Result.success(value)` the first word is a type.
      let next = tokens[start + 1]
      let isPattern = !next.followsSpace && (next.kind == .dot || next.kind == .openParenthesis)
      if tokens[start].isName, !isPattern { declare(kind, at: start, traits: traits) }
      return
    }
    let end = min(tokens[start].partner, start + Self.lookAheadLimit)
    for index in start..<end where tokens[index].isName {
      let next = tokens[index + 1].kind
      if next == .comma || next == .closeParenthesis, tokens[index - 1].kind != .dot {
        declare(kind, at: index, traits: traits)
      }
    }
  }

  func isInPattern(_ keyword: Int) -> Bool {
    let before = tokens[keyword - 1]
    switch before.keyword {
    case .if, .guard, .while, .case, .for, .catch: return true
    default: return before.kind == .comma || tokens[keyword].flags.contains(.inParentheses)
    }
  }

  /// The index after the expression that starts here.
  func expressionEnd(from start: Int) -> Int {
    var cursor = start
    while true {
      let token = tokens[cursor]
      if token.isBoundary || token.kind == .comma { return cursor }
      if startsDeclaration(at: cursor) { return cursor }
      if cursor > start, token.startsLine, !continuesLine(at: cursor) { return cursor }
      if token.kind == .openBrace, tokens[cursor + 1].keyword.isObserver { return cursor }
      // The conditions of an `if` expression hold commas of their own.
      if token.keyword == .if { return cursor }
      cursor = afterOperand(cursor)
    }
  }

  /// The index of the next declaration, or of the end of the block.
  private func statementsEnd(from start: Int) -> Int {
    var cursor = start
    while !tokens[cursor].isBoundary {
      if tokens[cursor].startsLine, startsDeclaration(at: cursor) { break }
      guard cursor - start < Self.lookAheadLimit else { break }
      cursor = after(cursor)
    }
    return cursor
  }

  /// Whether the token that starts a line belongs to the statement of the line before.
  func continuesLine(at index: Int) -> Bool {
    let token = tokens[index]
    let before = tokens[index - 1]
    switch token.kind {
    case .dot, .symbol, .colon, .assign, .arrow: return true
    case .word where token.keyword == .as || token.keyword == .where: return true
    default: break
    }
    let endsInInfixOperator = before.isOperatorPart && before.followsSpace
    return before.kind == .colon || before.kind == .assign || endsInInfixOperator
  }

  /// The type of an initial value, where the tokens alone give it: literals, `Name(…)` or `… as Name`.
  private mutating func inferType(from start: Int, to end: Int) -> Range<Int32>? {
    guard start < end else { return nil }
    let mayStartType = tokens[start].kind == .word || tokens[start].kind == .openBracket
    if mayStartType, tokens[end - 1].kind == .closeParenthesis {
      var calleeEnd = tokens[end - 1].partner
      if tokens[calleeEnd - 1].name == .initializer { calleeEnd -= 2 }
      let last = tokens[calleeEnd - 1]
      let isType = last.kind != .word || last.byte.isUppercase
      guard isType, calleeEnd > start else { return nil }
      guard typeEnd(from: start) >= calleeEnd else { return nil }
      return readTypeUses(in: start..<calleeEnd)
    }
    var float: Int?
    for index in start..<min(end, start + Self.lookAheadLimit) {
      let token = tokens[index]
      switch token.kind {
      case .float: float = float ?? index
      case .integer, .string, .comma, .colon: break
      case .openBracket, .closeBracket, .openParenthesis, .closeParenthesis: break
      // These two are the key in `[.small: 1.5]`.
      case .dot where tokens[index + 2].kind == .colon: break
      case .word where tokens[index + 1].kind == .colon && tokens[index - 1].kind == .dot:
        break
      case .symbol where token.byte == "-" || token.byte == "+": break
      case .symbol where token.byte == "*" || token.byte == "/": break
      case .word where token.keyword == .as && !token.flags.contains(.inParentheses):
        return readType(at: index + 1).uses
      default: return nil
      }
    }
    guard let float else { return nil }
    let literal = Identifier(tokens[float])
    typeUses.append(TypeUse(identifier: literal, isWrapped: false, isFloatLiteral: true))
    return Int32(typeUses.count - 1)..<Int32(typeUses.count)
  }
}
