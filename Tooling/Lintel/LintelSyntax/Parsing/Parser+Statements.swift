extension Parser {
  private static let unknownAttribute: Name = "unknown"

  /// Reads statements and declarations up to the end of the group.
  mutating func readStatements(endingAtCase: Bool = false) {
    while cursor < limit {
      if endingAtCase, startsSwitchCase { return }
      let start = cursor
      readStatement()
      if cursor == start { skipStray() }
    }
  }

  /// Reads `{ … }` if that comes next.
  mutating func readBlock() {
    guard token.kind == .openBrace else { return }
    let group = enterGroup()
    readBlockContent()
    leave(group)
  }

  mutating func readBlockContent(endingAtCase: Bool = false) {
    let outer = (block, bindsNames)
    block = open(.block)
    bindsNames = false
    readStatements(endingAtCase: endingAtCase)
    close(block)
    (block, bindsNames) = outer
  }

  private mutating func readStatement() {
    let first = token
    if first.kind == .semicolon {
      cursor &+= 1
      return
    }
    guard first.keyword != .none || first.kind == .at else {
      let isLabel = first.kind == .word && nextToken.kind == .colon
      if isLabel { cursor &+= 2 } else { readExpression() }
      return
    }
    switch first.keyword {
    case .if, .while: readIf()
    case .guard: readGuard()
    case .for: readFor()
    case .switch: readSwitch()
    case .return: readTransfer(.returnStatement)
    case .throw: readTransfer(.throwStatement)
    case .do, .defer, .repeat: readDo()
    case .catch: readCatch()
    case .break, .continue, .fallthrough:
      cursor += nextToken.isName && !nextToken.startsLine ? 2 : 1
      leaf(.expression)
    default:
      if let keyword = declarationKeyword() {
        readDeclaration(at: keyword)
      } else if first.kind == .at {
        while token.kind == .at { readAttribute() }
      } else {
        readExpression()
      }
    }
  }

  private mutating func readTransfer(_ kind: SyntaxKind) {
    let node = open(kind)
    cursor &+= 1
    let startsStatement = token.startsLine && declarationKeyword() != nil
    if !startsStatement { readOperands() }
    close(node)
  }

  private mutating func readDo() {
    cursor += 1
    readEffects()
    readBlock()
  }

  // MARK: Conditions

  mutating func readIf() {
    let node = open(.ifStatement)
    repeat {
      let branch = open(.branch)
      if take(keyword: .if) || take(keyword: .while) { readConditions() }
      readBlock()
      close(branch)
    } while take(keyword: .else)
    close(node)
  }

  private mutating func readGuard() {
    let node = open(.guardStatement)
    cursor &+= 1
    readConditions(allowingClosures: true)
    take(keyword: .else)
    readBlock()
    close(node)
  }

  private mutating func readConditions(allowingClosures: Bool = false) {
    let wasInCondition = isInCondition
    isInCondition = !allowingClosures
    repeat {
      if token.keyword == .let || token.keyword == .var {
        readOptionalBinding()
      } else if token.keyword == .case {
        let node = open(.patternCondition)
        cursor += 1
        readPattern()
        readAnnotation()
        readInitialValue()
        close(node)
      } else {
        readExpression()
      }
    } while take(.comma)
    isInCondition = wasInCondition
  }

  private mutating func readOptionalBinding() {
    let node = open(.optionalBinding)
    cursor &+= 1
    let name = token
    readBindingPattern()
    readAnnotation()
    // `if let card` is short for `if let card = card`.
    if !readInitialValue(), name.isName {
      nodes.append(SyntaxNode(.initialValue, name: .absent, start: name.start, flag: false))
      nodes.append(SyntaxNode(.identifier, name: name.name, start: name.start, flag: false))
      close(nodes.count - 2)
    }
    close(node)
  }

  /// Reads an expression that a brace ends.
  private mutating func readCondition(as kind: SyntaxKind) {
    let wasInCondition = isInCondition
    isInCondition = true
    let node = open(kind)
    readOperands()
    close(node)
    isInCondition = wasInCondition
  }

  // MARK: Patterns

  private mutating func readPattern() {
    let node = open(.expression)
    readOperands(endingAtAssignment: true)
    close(node)
  }

  /// Reads what follows `let`: a name, or a tuple of names.
  mutating func readBindingPattern() {
    if token.kind == .word {
      readName(as: .binding)
    } else {
      bindsNames = true
      let node = open(.expression)
      if token.kind == .openParenthesis { readArguments(as: .tuple) }
      close(node)
      bindsNames = false
    }
  }

  private mutating func readFor() {
    let node = open(.forStatement)
    cursor &+= 1
    while take(keyword: .try) || take(keyword: .await) {}
    if take(keyword: .case) {
      readPattern()
    } else {
      take(keyword: .var)
      readBindingPattern()
    }
    readAnnotation()
    take(keyword: .in)
    readCondition(as: .initialValue)
    if take(keyword: .where) { readCondition(as: .whereClause) }
    readBlock()
    close(node)
  }

  // MARK: Cases

  private var startsSwitchCase: Bool {
    let first = token
    if first.keyword == .case || first.keyword == .default { return true }
    return first.kind == .at && nextToken.name == Self.unknownAttribute
  }

  mutating func readSwitch() {
    let node = open(.switchStatement)
    cursor &+= 1
    readCondition(as: .expression)
    if token.kind == .openBrace {
      let group = enterGroup()
      while cursor < limit { readSwitchCase() }
      leave(group)
    }
    close(node)
  }

  private mutating func readSwitchCase() {
    let node = open(.switchCase)
    if startsSwitchCase, token.kind == .at { cursor += 2 }
    if take(keyword: .case) { readCasePatterns() } else { take(keyword: .default) }
    take(.colon)
    readBlockContent(endingAtCase: true)
    close(node)
  }

  private mutating func readCatch() {
    let node = open(.catchClause)
    cursor += 1
    isInCondition = true
    if token.kind != .openBrace { readCasePatterns() }
    isInCondition = false
    readBlock()
    close(node)
  }

  private mutating func readCasePatterns() {
    repeat {
      if token.keyword != .where { readPattern() }
      if take(keyword: .where) {
        let clause = open(.whereClause)
        readOperands()
        close(clause)
      }
    } while take(.comma)
  }
}
