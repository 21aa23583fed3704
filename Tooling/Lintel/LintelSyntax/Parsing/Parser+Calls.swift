// Arguments, collection literals and closures.
extension Parser {
  mutating func readCall(as kind: SyntaxKind) {
    let node = nodes.count
    readArguments(as: kind)
    if token.kind == .openBrace, startsTrailingClosure {
      readTrailingClosures()
      close(node)
    }
  }

  /// Reads a bracketed list of arguments.
  mutating func readArguments(as kind: SyntaxKind) {
    let node = open(kind)
    let group = enterGroup()
    while cursor < limit {
      let argument = open(.argument, name: startsLabel ? token.name : .absent)
      guard startsLabel else {
        readItem(into: argument)
        continue
      }
      if token.byte == "_", token.extent == 1 { nodes[argument].name = .absent }
      cursor &+= 2
      // In `pay(_:to:)` the labels are part of a name, and have no values.
      if cursor == limit || startsLabel { nodes[node].setFlag() } else { readItem(into: argument) }
    }
    leave(group)
    close(node)
  }

  @inline(__always)
  private var startsLabel: Bool { token.kind == .word && nextToken.kind == .colon }

  @inline(__always)
  private mutating func readItem(into node: Int) {
    readOperands()
    close(node)
    endListItem()
  }

  mutating func readCollectionLiteral() {
    let node = open(.collectionLiteral)
    let group = enterGroup()
    while cursor < limit {
      let start = cursor
      if token.kind != .colon { readExpression() }
      if take(.colon) {
        nodes[node].setFlag()
      } else if !take(.comma), cursor == start {
        // Two `#if` branches can leave elements with no comma between them, so only what cannot be read is skipped.
        skipStray()
      }
    }
    leave(group)
    close(node)
  }

  // MARK: Closures

  /// Whether the next token, which is a brace, opens a closure that belongs to what came before it.
  var startsTrailingClosure: Bool {
    if startsObservers { return false }
    guard isInCondition else { return true }
    // The compiler accepts one in a condition if the statement plainly goes on after it.
    let following = token(at: after(cursor))
    guard !following.startsLine else { return false }
    switch following.kind {
    case .openBrace, .dot, .symbol: return true
    case .comma: return !nextToken.startsLine && !token.flags.contains(.inParentheses)
    default: return following.keyword == .where
    }
  }

  mutating func readTrailingClosures() {
    var label = Name.absent
    while true {
      let node = open(.trailingClosure, name: label)
      readClosure()
      close(node)
      let hasLabel = startsLabel && token.keyword != .default
      guard hasLabel, token(at: cursor &+ 2).kind == .openBrace else { return }
      label = token.name
      cursor &+= 2
    }
  }

  mutating func readClosure() {
    let outer = (closure, bindsNames)
    closure = open(.closure)
    bindsNames = false
    let group = enterGroup()
    if startsClosureSignature { readClosureSignature() }
    readBlockContent()
    leave(group)
    close(closure)
    (closure, bindsNames) = outer
  }

  private var startsClosureSignature: Bool {
    var index = afterAttributes(cursor)
    if token(at: index).kind == .openBracket { index = after(index) }
    if token(at: index).kind == .openParenthesis {
      index = after(index)
    } else if token(at: index).isName {
      index &+= 1
      while token(at: index).kind == .comma, token(at: index &+ 1).isName { index &+= 2 }
    }
    let next = token(at: index)
    return next.keyword == .in || next.kind == .arrow || (next.keyword.isEffect && !next.startsLine)
  }

  private mutating func readClosureSignature() {
    while token.kind == .at { readAttribute() }
    if token.kind == .openBracket { readCaptures() }
    if token.kind == .openParenthesis {
      readParameters(of: .closure)
    } else if token.isName {
      repeat {
        let parameter = open(.parameter)
        readParameterName()
        close(parameter)
      } while take(.comma) && token.isName
    }
    readEffects()
    if take(.arrow) { readAnnotatedType() }
    take(keyword: .in)
  }

  private mutating func readCaptures() {
    let group = enterGroup()
    while cursor < limit {
      if take(keyword: .weak) || take(keyword: .unowned), token.kind == .openParenthesis {
        cursor = after(cursor)
      }
      if token.keyword == .lowercaseSelf, nextToken.kind != .assign {
        cursor += 1
        endListItem()
        continue
      }
      let capture = open(.capture, name: token.kind == .word ? token.name : .absent)
      if token.kind == .word, nextToken.kind == .assign { cursor += 2 }
      readItem(into: capture)
    }
    leave(group)
  }
}
