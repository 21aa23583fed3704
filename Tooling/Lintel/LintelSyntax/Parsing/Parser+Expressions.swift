extension Parser {
  private static let wildcard: Name = "_"
  private static let yield: Name = "yield"
  /// The arguments of these name platforms and files, and no declarations.
  private static let directives: NameSet = ["available", "unavailable", "sourceLocation"]
  /// Words that may stand before an operand without changing what it names.
  private static let ownershipWords: NameSet = ["consume", "copy", "unsafe", "discard", "yield"]

  mutating func readExpression() {
    let node = open(.expression)
    readOperands()
    close(node)
  }

  /// Reads `= value` if that comes next.
  @discardableResult
  mutating func readInitialValue() -> Bool {
    guard token.kind == .assign || token.isSymbol("=") else { return false }
    cursor &+= 1
    let node = open(.initialValue)
    readOperands()
    closeSpan(node)
    return true
  }

  /// Reads operands and the operators between them, into the node that is open.
  mutating func readOperands(endingAtAssignment: Bool = false) {
    guard depth <= Self.maximumDepth else { return skipStray() }
    let didBindNames = bindsNames
    depth &+= 1
    while readOperand(), readBinaryOperator(endingAtAssignment: endingAtAssignment) {}
    depth &-= 1
    bindsNames = didBindNames
  }

  /// Reads the casts after an operand, and then an operator. Returns whether another operand follows.
  @inline(__always)
  private mutating func readBinaryOperator(endingAtAssignment: Bool) -> Bool {
    while token.keyword == .as || token.keyword == .is { readCast() }
    switch token.kind {
    case .assign where !endingAtAssignment:
      leaf(.assignment)
      cursor &+= 1
      return true
    case .symbol, .arrow: return readInfixOperator()
    default: return false
    }
  }

  private mutating func readInfixOperator() -> Bool {
    let end = operatorEnd(from: cursor)
    if end == cursor &+ 1, token.byte == "?" {
      cursor &+= 1
      let node = open(.ternary)
      readOperands()
      close(node)
      return take(.colon)
    }
    // An operator that touches only what follows it is the prefix of a new statement.
    if token.followsSpace, touchesOperand(at: end) { return false }
    readOperator(as: .infixOperator, upTo: end)
    return true
  }

  private mutating func readCast() {
    let kind: SyntaxKind = token.keyword == .as ? .cast : .typeTest
    cursor &+= 1
    let isOptional = token.isSymbol("?")
    if isOptional || token.isSymbol("!") { cursor &+= 1 }
    let node = open(kind, flag: isOptional)
    readType()
    close(node)
  }

  // MARK: Operators

  @inline(__always)
  func operatorEnd(from first: Int) -> Int {
    var end = first &+ 1
    while token(at: end).isOperatorPart, !tokens[end].followsSpace { end &+= 1 }
    return end
  }

  /// The operator that the tokens from `first` up to `end` spell.
  @inline(__always)
  func operatorName(from first: Int, to end: Int) -> Name {
    let last = tokens[end &- 1]
    return Name(bytes, from: tokens[first].offset, to: last.offset &+ Int(last.extent))
  }

  @inline(__always)
  private mutating func readOperator(as kind: SyntaxKind, upTo end: Int) {
    leaf(kind, name: operatorName(from: cursor, to: end))
    cursor = end
  }

  /// Whether the token at this index can start an operand, and has no space before it.
  @inline(__always)
  private func touchesOperand(at index: Int) -> Bool {
    let next = token(at: index)
    return !next.followsSpace && !next.endsOperand
  }

  // MARK: Operands

  /// Reads an operand with its prefixes and suffixes. Returns whether there was one.
  private mutating func readOperand() -> Bool {
    while true {
      let first = token
      if first.kind == .symbol {
        let end = operatorEnd(from: cursor)
        if token(at: end).endsOperand {
          readOperator(as: .operatorValue, upTo: end)
          return true
        }
        let isInout = first.byte == "&" && end == cursor &+ 1
        readOperator(as: isInout ? .inoutMarker : .prefixOperator, upTo: end)
      } else if first.byte == "y", first.name == Self.yield, nextToken.isSymbol("&"), touchesOperand(at: cursor + 2) {
        cursor &+= 1
      } else if first.keyword == .none || !readPrefixKeyword(first.keyword) {
        break
      }
    }
    guard readPrimary() else { return false }
    readSuffixes()
    return true
  }

  private mutating func readPrefixKeyword(_ keyword: Keyword) -> Bool {
    switch keyword {
    case .try:
      cursor &+= 1
      guard !token.followsSpace, token.isSymbol("?") || token.isSymbol("!") else { return true }
      if token.byte == "?" { leaf(.optionalTry) }
    case .let, .var:
      guard !token.startsLine || !isAtStatementLevel else { return false }
      bindsNames = true
    case .await, .repeat: break
    case .each where nextToken.isName && !nextToken.startsLine: break
    default: return false
    }
    cursor &+= 1
    return true
  }

  /// Whether the next token is outside parentheses, and no list of patterns leads up to it.
  private var isAtStatementLevel: Bool {
    let before = tokens[cursor - 1]
    return !token.flags.contains(.inParentheses) && before.kind != .comma && before.keyword != .case
  }

  @inline(__always)
  private mutating func readPrimary() -> Bool {
    switch token.kind {
    case .word: return readWordOperand()
    case .dot:
      cursor &+= 1
      if token.kind == .word { readName(as: .implicitMember) } else { leaf(.wildcard) }
    case .string: readString()
    case .integer: readLiteral(.integerLiteral)
    case .float: readLiteral(.floatLiteral)
    case .regex: readLiteral(.regexLiteral)
    case .openParenthesis: readArguments(as: .tuple)
    case .openBracket: readCollectionLiteral()
    case .openBrace:
      guard !isInCondition || token(at: after(cursor)).kind == .openParenthesis else { return false }
      readClosure()
    case .backslash: readKeyPath()
    case .poundWord: readMacroExpansion()
    case .at where token.flags.contains(.inParentheses): readTypeValue()
    default: return false
    }
    return true
  }

  @inline(__always)
  private mutating func readLiteral(_ kind: SyntaxKind) {
    leaf(kind)
    cursor &+= 1
  }

  private mutating func readWordOperand() -> Bool {
    let next = nextToken
    let precedesWord = next.kind == .word && !next.startsLine && next.keyword.mayStartOperand
    switch token.keyword {
    case .lowercaseSelf: readLiteral(.selfValue)
    case .super: readLiteral(.superValue)
    case .nil: readLiteral(.nilLiteral)
    case .true, .false: readLiteral(.booleanLiteral)
    case .if: readIf()
    case .switch: readSwitch()
    case .is: leaf(.wildcard)
    case .any where precedesWord, .some where precedesWord: readTypeValue()
    case let keyword where keyword.isReserved: return false
    default:
      if precedesWord, Self.ownershipWords.contains(token.name) {
        cursor += 1
        if token.keyword.isReserved { return readWordOperand() }
      }
      readIdentifier()
    }
    return true
  }

  private mutating func readTypeValue() {
    let node = open(.typeValue)
    readType()
    close(node)
  }

  @inline(__always)
  private mutating func readIdentifier() {
    let word = token
    if word.byte == "_", word.name == Self.wildcard { return readLiteral(.wildcard) }
    if bindsNames, nextToken.kind != .dot, nextToken.kind != .openParenthesis, !nextToken.isSymbol("<") {
      readName(as: .binding)
    } else if word.byte == "$", bytes[word.offset &+ 1].isDigit {
      let index = Int(bytes[word.offset &+ 1]) &- 0x30
      if index > 0, closure >= 0 { nodes[closure].setFlag() }
      readLiteral(.anonymousParameter)
      nodes[nodes.count &- 1].setNumber(index)
    } else {
      readReference(as: .identifier, orProjected: .projectedIdentifier)
    }
  }

  /// Reads a name that may have the `$` or `_` of a property wrapper before it.
  @inline(__always)
  private mutating func readReference(as kind: SyntaxKind, orProjected projected: SyntaxKind) {
    let word = tokens[cursor]
    guard word.byte == "$" || word.byte == "_", word.extent > 1 else {
      readName(as: kind)
      return
    }
    if word.byte == "$" {
      leaf(projected, name: nameAfterSign(word))
    } else {
      let node = open(kind, name: word.name)
      leaf(.backedName, name: nameAfterSign(word))
      close(node)
    }
    cursor &+= 1
  }

  func nameAfterSign(_ word: Token) -> Name {
    Name(bytes, from: word.offset + 1, to: word.offset + Int(word.extent))
  }

  private mutating func readString() {
    let string = token
    let node = open(.stringLiteral, name: string.name)
    let didBindNames = bindsNames
    bindsNames = false
    cursor &+= 1
    while cursor <= string.partner, token.kind == .openParenthesis {
      let interpolation = nodes.count
      readArguments(as: .call)
      nodes[interpolation].setNumber(readEnd)
    }
    bindsNames = didBindNames
    close(node)
    lastString = (cursor &- 1, nodes[node].number)
  }

  private mutating func readKeyPath() {
    let node = open(.keyPath)
    cursor &+= 1
    if token.isName {
      readName(as: .identifier)
    } else if token.kind == .openBracket {
      readCollectionLiteral()
    }
    let wasInCondition = isInCondition
    isInCondition = true
    readSuffixes()
    isInCondition = wasInCondition
    close(node)
  }

  private mutating func readMacroExpansion() {
    let word = token
    nodes.append(SyntaxNode(.macroExpansion, name: word.name, start: word.start &+ 1, flag: false))
    cursor &+= 1
    if Self.directives.contains(word.name), token.kind == .openParenthesis { cursor = after(cursor) }
  }

  // MARK: Suffixes

  private mutating func readSuffixes() {
    while true {
      let next = token
      switch next.kind {
      case .dot: readMember()
      case .openParenthesis where !next.startsLine: readCall(as: .call)
      case .openBracket where !next.startsLine: readCall(as: .subscriptCall)
      case .openBrace where startsTrailingClosure:
        let node = open(.call)
        readTrailingClosures()
        close(node)
      case .symbol where !next.followsSpace:
        guard readPostfixOperator() else { return }
      default: return
      }
    }
  }

  @inline(__always)
  private mutating func readMember() {
    cursor &+= 1
    let next = token
    if next.kind == .word {
      readReference(as: .member, orProjected: .projectedMember)
    } else if next.kind == .integer {
      readLiteral(.tupleIndex)
      nodes[nodes.count &- 1].setNumber(next.extent == 1 ? Int(next.byte) &- 0x30 : .max)
    }
  }

  private mutating func readPostfixOperator() -> Bool {
    let first = token
    if first.byte == "?" { readLiteral(.optionalChain) }
    if first.byte == "!" { readLiteral(.forceUnwrap) }
    if first.byte == "?" || first.byte == "!" { return true }
    if first.byte == "<", tokens[cursor &- 1].kind == .word, startsGenericArguments(at: cursor) {
      readGenericArguments()
      return true
    }
    let end = operatorEnd(from: cursor)
    if touchesOperand(at: end), token(at: end).kind != .dot { return false }
    readOperator(as: .postfixOperator, upTo: end)
    return true
  }
}
