extension FactReader {
  /// Records the operator, macro or subscript that starts at this token, if one does.
  @inline(__always)
  mutating func readPunctuation(_ token: Token, at index: Int) {
    switch token.kind {
    case .symbol, .arrow:
      let startsOperator = token.followsSpace || !tokens[index &- 1].isOperatorPart
      if startsOperator { readOperator(at: index) }
    case .poundWord:
      // The name leaves out the `#`.
      let start = token.start &+ 1
      macros.append(Identifier(name: token.name, start: start, length: token.extent &- 1))
    case .openBracket where !token.startsLine:
      let before = tokens[index &- 1]
      let isValue = before.isName || before.keyword.isValue || before.kind == .string
      let isPostfix = before.kind == .symbol && !before.followsSpace
      let followsValue = isValue || isPostfix || before.isBoundary || before.kind == .dot
      if followsValue { subscriptings.append(token.offset) }
    default: break
    }
  }

  /// Reads `infix operator <>: Group` or `precedencegroup Group`.
  mutating func readOperatorDeclaration(at keyword: Int) {
    let name = keyword + 1
    guard tokens[name].isOperatorPart || tokens[name].isName else { return }
    // Neither takes an access level, so every file that imports the module sees them.
    let index = declare(.operator, at: name, traits: .isPublic)
    if tokens[name].isOperatorPart {
      declarations[index].identifier = operatorName(from: name, to: operatorEnd(name))
    }
    declarations[index].signatureStart = tokens[keyword].start
    declarations[index].signatureEnd = tokens[name].start
  }

  /// The operator that the tokens from `first` up to `end` spell.
  @inline(__always)
  func operatorName(from first: Int, to end: Int) -> Identifier {
    let start = tokens[first].start
    let length = tokens[end &- 1].start &+ tokens[end &- 1].extent &- start
    let name = Name(bytes, from: Int(start), to: Int(start &+ length))
    return Identifier(name: name, start: start, length: length)
  }

  private mutating func readOperator(at index: Int) {
    let end = operatorEnd(index)
    var first = index
    // In `a!+b` and `Set<A>?` the first characters belong to what stands before them.
    while first < end {
      let byte = tokens[first].byte
      let isPostfix = byte == "?" || byte == "!" || byte == ">"
      let closesOperand = isPostfix && !tokens[index].followsSpace
      if first + 1 < end || !closesOperand || byte == ">" {
        operators.append(operatorName(from: first, to: end))
      }
      guard closesOperand, first - index < 4 else { return }
      first += 1
    }
  }

  @inline(__always)
  private func operatorEnd(_ first: Int) -> Int {
    var end = first &+ 1
    while tokens[end].isOperatorPart, !tokens[end].followsSpace { end &+= 1 }
    return end
  }
}
