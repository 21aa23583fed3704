/// Finds out whether the value of an expression is used. Where the tokens cannot tell, as in most closures, it is.
extension FactReader {
  /// Where the value of a statement or expression goes.
  private enum ValueUse {
    case used, unused
    /// It is the value of the larger expression with these tokens, such as an `if`.
    case valueOf(Range<Int>)
  }

  private static let wildcard: Name = "_"
  private static let awaitWord: Name = "await"
  private static let voidType: Name = "Void"
  private static let getter: Name = "get"
  private static let setter: Name = "set"
  private static let forEach: Name = "forEach"
  private static let task: Name = "Task"
  private static let detached: Name = "detached"
  /// The most tokens that are read backwards, which keeps the time linear.
  private static let lookBehindLimit: Int = 2048

  /// The offset of each `try?` whose result is unused.
  func discardedTries(conditionalBlocks: [Range<Int>]) -> [Int] {
    let discarded = optionalTries.filter { keyword in
      let awaitsAfter = tokens[keyword + 2].name == Self.awaitWord
      let awaitsBefore = tokens[keyword - 1].name == Self.awaitWord
      let operand = awaitsAfter ? keyword + 3 : keyword + 2
      let start = awaitsBefore ? keyword - 1 : keyword
      var valueUse = ValueUse.valueOf(start..<expressionEnd(from: operand))
      for _ in 0..<Self.lookAheadLimit {
        guard case .valueOf(let expression) = valueUse else { break }
        valueUse = self.valueUse(of: spanningBranches(expression, of: conditionalBlocks))
      }
      if case .unused = valueUse { return true }
      return false
    }
    return discarded.map { tokens[$0].offset }
  }

  /// An `#if` that fills a whole body is one expression, although its branches read as several statements.
  private func spanningBranches(
    _ expression: Range<Int>, of blocks: [Range<Int>]
  ) -> Range<Int> {
    let first = tokens[expression.lowerBound]
    let index = blocks.partitionPoint { $0.upperBound <= first.offset }
    guard first.startsLine, index < blocks.count else { return expression }
    let block = blocks[index]
    guard block.contains(first.offset),
      let brace = enclosingBrace(of: expression.lowerBound),
      tokens[brace].offset < block.lowerBound
    else { return expression }
    let bodyEnd = max(tokens[brace].partner, expression.upperBound)
    let body = firstStatement(in: brace)..<bodyEnd
    let fillsBody =
      block.contains(tokens[body.lowerBound].offset)
      && block.contains(tokens[bodyEnd - 1].offset)
    return fillsBody ? body : expression
  }

  private func valueUse(of expression: Range<Int>) -> ValueUse {
    let start = expression.lowerBound
    let before = tokens[start - 1]
    let next = tokens[expression.upperBound]
    switch before.kind {
    case .assign: return isAssignedToWildcard(at: start - 1) ? .unused : .used
    case .semicolon, .end: return .unused
    case .openBrace: return valueUse(ofFirstStatement: expression, in: start - 1)
    case .openParenthesis where before.partner == expression.upperBound:
      let isArgument = endsOperand(at: start - 2) && !before.startsLine
      let isWhole = expressionEnd(from: start - 1) == expression.upperBound + 1
      guard isWhole, !isArgument else { return .used }
      return .valueOf(start - 1..<expression.upperBound + 1)
    case .colon:
      guard endsCaseLabel(at: start - 1) else { return .used }
      guard let brace = enclosingBrace(of: start) else { return .used }
      let startsCase = next.kind == .at || next.keyword == .case || next.keyword == .default
      let isAlone = next.isBoundary || startsCase
      return isAlone ? valueUse(ofBlock: brace) : .unused
    case .word where before.keyword == .in:
      guard let brace = enclosingBrace(of: start) else { return .used }
      return valueUse(ofFirstStatement: expression, in: brace)
    default:
      return tokens[start].startsLine && endsOperand(at: start - 1) ? .unused : .used
    }
  }

  private func valueUse(ofFirstStatement statement: Range<Int>, in brace: Int) -> ValueUse {
    let end = statement.upperBound
    let hasSemicolon = tokens[end].kind == .semicolon
    let next = hasSemicolon ? tokens[end + 1] : tokens[end]
    guard next.kind == .closeBrace else {
      return next.startsLine || hasSemicolon ? .unused : .used
    }
    let start = statement.lowerBound
    if tokens[start - 1].keyword == .in, returnsVoid(endingAt: start - 2) { return .unused }
    return valueUse(ofBlock: brace)
  }

  /// How the value of a block's only statement is used. Swift may return it implicitly.
  private func valueUse(ofBlock brace: Int) -> ValueUse {
    let end = after(brace)
    let before = tokens[brace - 1]
    let last = before.kind == .closeParenthesis ? max(before.partner - 1, 1) : brace - 1
    let head = tokens[last]
    if head.keyword.isObserver || head.name == Self.forEach { return .unused }
    if head.kind == .openParenthesis, tokens[last - 1].name == Self.forEach {
      return .unused
    }
    if head.name == Self.setter, tokens[last - 1].kind != .dot {
      let isSetter = endsAccessorList(before: last) || tokens[end].name == Self.getter
      if isSetter { return .unused }
    }
    if head.name == Self.task { return valueUse(ofTaskAt: last, endingAt: end) }
    if head.name == Self.detached, last > 2, tokens[last - 2].name == Self.task {
      return valueUse(ofTaskAt: last - 2, endingAt: end)
    }
    // If the expression continues after the block, the block is a closure, even in the condition of an `if`.
    let next = tokens[end].kind
    let isClosure = continuesLine(at: end) || next == .comma || next == .openBrace
    guard !isClosure, let keyword = introducer(of: brace) else { return .used }
    switch tokens[keyword].keyword {
    case .func:
      let arrows = (keyword..<brace).count {
        tokens[$0].kind == .arrow && !tokens[$0].flags.contains(.inParentheses)
      }
      let isVoid = arrows == 0 || (arrows == 1 && returnsVoid(endingAt: brace - 1))
      return isVoid ? .unused : .used
    case .switch: return .valueOf(keyword..<end)
    case .if:
      guard let end = endOfIfExpression(from: brace) else { return .unused }
      return .valueOf(keyword..<end)
    case .guard: return tokens[brace - 1].keyword == .else ? .unused : .used
    case .subscript: return .used
    default: return .unused
    }
  }

  /// A task's result can be read only through the task.
  private func valueUse(ofTaskAt start: Int, endingAt end: Int) -> ValueUse {
    let isUsed = continuesLine(at: end) || tokens[start - 1].kind == .arrow
    return isUsed ? .used : .valueOf(start..<end)
  }

  /// The keyword that the block belongs to. Nil for a closure or a getter.
  private func introducer(of brace: Int) -> Int? {
    var cursor = brace
    for _ in 0..<Self.lookBehindLimit {
      guard let previous = sibling(before: cursor) else { return nil }
      let keyword = tokens[cursor].keyword
      let continuesChain = keyword == .else || keyword == .catch
      if tokens[previous].kind == .openBrace, !continuesChain { return nil }
      if cursor != brace, !continuesChain, startsStatement(at: cursor) { return nil }
      cursor = previous
      switch tokens[cursor].keyword {
      case .if where tokens[cursor - 1].keyword != .else: return cursor
      case .func, .`init`, .deinit, .subscript: return cursor
      case .guard, .switch, .for, .while, .repeat, .do, .catch, .defer: return cursor
      default: continue
      }
    }
    return nil
  }

  /// The index after the last branch, or nil if there is no final `else`, which makes it a statement.
  private func endOfIfExpression(from brace: Int) -> Int? {
    var branch = brace
    while tokens[after(branch)].keyword == .else {
      branch = after(branch)
      while tokens[branch].kind != .openBrace, !tokens[branch].isBoundary {
        branch = after(branch)
      }
      guard tokens[branch].kind == .openBrace else { return nil }
    }
    return tokens[branch - 1].keyword == .else ? after(branch) : nil
  }

  /// `_ =` and `let _ =` drop a value. In a condition, `let _ =` tests it.
  private func isAssignedToWildcard(at assign: Int) -> Bool {
    guard assign > 1, tokens[assign - 1].name == Self.wildcard else { return false }
    let keyword = tokens[assign - 2].keyword
    if keyword == .let || keyword == .var { return !isInPattern(assign - 2) }
    return keyword != .case
  }

  private func returnsVoid(endingAt last: Int) -> Bool {
    let token = tokens[last]
    let isEmptyTuple = token.kind == .closeParenthesis && token.partner == last - 1
    if isEmptyTuple { return tokens[last - 2].kind == .arrow }
    return token.name == Self.voidType && tokens[last - 1].kind == .arrow
  }

  /// Whether a `set` stands where an accessor can: beside the block of a `get`.
  private func endsAccessorList(before word: Int) -> Bool {
    let before = tokens[word - 1]
    return before.kind == .closeBrace || before.keyword == .nonmutating
  }

  private func endsCaseLabel(at colon: Int) -> Bool {
    var cursor = colon
    for _ in 0..<Self.lookAheadLimit {
      guard let previous = sibling(before: cursor) else { return false }
      let token = tokens[previous]
      if token.keyword == .case || token.keyword == .default {
        return !token.flags.contains(.inParentheses)
      }
      switch token.kind {
      case .colon, .openBrace, .assign: return false
      default: break
      }
      cursor = previous
    }
    return false
  }

  private func startsStatement(at index: Int) -> Bool {
    guard tokens[index].startsLine, !continuesLine(at: index) else { return false }
    return !tokens[index].keyword.isEffect && endsOperand(at: index - 1)
  }

  /// Whether an expression or a declaration can end with this token.
  private func endsOperand(at index: Int) -> Bool {
    let token = tokens[index]
    switch token.kind {
    case .word: return !token.keyword.isReserved || token.keyword.isValue
    case .declaredWord, .poundWord, .integer, .float, .string, .regex: return true
    case .closeParenthesis, .closeBracket, .closeBrace: return true
    case .symbol:
      let isPostfix = !token.followsSpace && !tokens[index - 1].isOperatorPart
      return isPostfix || token.isSymbol(">")
    default: return false
    }
  }

  /// The start of the token or group before this one, inside the same brackets.
  private func sibling(before index: Int) -> Int? {
    let token = tokens[index - 1]
    switch token.kind {
    case .closeParenthesis, .closeBracket, .closeBrace:
      return token.partner < index - 1 ? max(token.partner, 1) : nil
    case .openParenthesis, .openBracket, .openBrace, .end: return nil
    default: return index - 1
    }
  }

  private func enclosingBrace(of index: Int) -> Int? {
    var cursor = index
    for _ in 0..<Self.lookBehindLimit {
      guard let previous = sibling(before: cursor) else {
        return tokens[cursor - 1].kind == .openBrace ? cursor - 1 : nil
      }
      cursor = previous
    }
    return nil
  }

  /// The index after a closure's `in`, or else after the brace.
  private func firstStatement(in brace: Int) -> Int {
    var cursor = brace + 1
    while !tokens[cursor].startsLine, !tokens[cursor].isBoundary {
      if tokens[cursor].keyword == .in { return cursor + 1 }
      cursor = after(cursor)
    }
    return brace + 1
  }
}
