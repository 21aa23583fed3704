extension Parser {
  private static let metatypes: NameSet = ["Type", "Protocol"]

  /// Reads `: Type` if that comes next.
  @inline(__always)
  mutating func readAnnotation() {
    if take(.colon) { readAnnotatedType() }
  }

  mutating func readAnnotatedType() {
    let node = open(.annotation)
    readType()
    closeSpan(node)
  }

  /// Adds one node for the type that comes next, or none if no type does.
  mutating func readType() {
    guard depth <= Self.maximumDepth else { return skipStray() }
    depth &+= 1
    defer { depth &-= 1 }
    skipSpecifiers()
    guard token.kind == .at else { return readComposedType() }
    let node = open(.attributedType)
    while token.kind == .at {
      readAttribute(ofType: true)
      skipSpecifiers()
    }
    readComposedType()
    close(node)
  }

  @inline(__always)
  private mutating func skipSpecifiers() {
    while true {
      let first = token
      if first.keyword == .nonisolated, nextToken.kind == .openParenthesis {
        cursor = after(cursor + 1)
      } else if first.isSymbol("~") || (first.keyword.isTypeSpecifier && precedesType) {
        cursor &+= 1
      } else {
        return
      }
    }
  }

  private var precedesType: Bool {
    let next = nextToken
    return next.followsSpace && !next.endsOperand && next.kind != .assign && next.kind != .openBrace
  }

  private mutating func readComposedType() {
    let first = nodes.count
    readSimpleType()
    guard startsAmpersand else { return }
    while startsAmpersand {
      cursor += 1
      skipSpecifiers()
      readSimpleType()
    }
    wrap(from: first, in: .compositionType)
  }

  @inline(__always)
  private var startsAmpersand: Bool { token.isSymbol("&") && !nextToken.isSymbol("&") }

  private mutating func readSimpleType() {
    let first = nodes.count
    switch token.kind {
    case .word where token.isName: readNamedType()
    case .openBracket: readCollectionType()
    case .openParenthesis:
      readTupleType()
      if token.kind == .arrow || token.keyword.isEffect && !nextToken.keyword.isIntroducer {
        readEffects()
        if take(.arrow) { readType() }
        return wrap(from: first, in: .functionType)
      }
    default: return
    }
    readTypeSuffixes(of: first)
  }

  @inline(__always)
  private mutating func readTypeSuffixes(of type: Int) {
    while !token.followsSpace {
      let next = token
      if next.isSymbol("?") || next.isSymbol("!") {
        if nodes[type].kind != .optionalType { wrap(from: type, in: .optionalType, flag: next.byte == "!") }
        cursor &+= 1
      } else if next.kind == .dot, nextToken.kind == .word {
        // A member of a type with no name has no node. `[Card].Type` names nothing, and `[Card].Index` may.
        if Self.metatypes.contains(nextToken.name) { cursor += 2 } else { skipStrays(upTo: cursor + 2) }
      } else if next.isSymbol(".") {
        while token.isSymbol(".") { cursor += 1 }
        return wrap(from: type, in: .arrayType, flag: true)
      } else {
        return
      }
    }
  }

  mutating func readNamedType() {
    let node = readName(as: .namedType)
    if startsAngleBracket { readGenericArguments() }
    while token.kind == .dot, nextToken.kind == .word {
      cursor &+= 1
      let member = readName(as: .memberType)
      if startsAngleBracket { readGenericArguments() }
      close(member)
    }
    close(node)
  }

  @inline(__always)
  private var startsAngleBracket: Bool { token.isSymbol("<") && !token.followsSpace }

  private mutating func readCollectionType() {
    let first = nodes.count
    let group = enterGroup()
    readType()
    let isDictionary = take(.colon)
    if isDictionary { readType() }
    leave(group)
    wrap(from: first, in: isDictionary ? .dictionaryType : .arrayType)
  }

  private mutating func readTupleType() {
    let node = open(.tupleType)
    let group = enterGroup()
    while cursor < limit {
      if token.kind == .word, nextToken.kind == .word, token(at: cursor &+ 2).kind == .colon { cursor += 1 }
      let hasLabel = token.kind == .word && nextToken.kind == .colon
      let element = open(.tupleElement, name: hasLabel ? token.name : .absent)
      if hasLabel { cursor &+= 2 }
      readType()
      close(element)
      endListItem()
    }
    leave(group)
    close(node)
  }

  /// Reads `async` and `throws`.
  mutating func readEffects() {
    while token.keyword.isEffect, !nextToken.keyword.isIntroducer || !token.startsLine {
      cursor &+= 1
      guard token.kind == .openParenthesis, !token.startsLine else { continue }
      let node = open(.thrownType)
      let group = enterGroup()
      readType()
      leave(group)
      close(node)
    }
  }

  // MARK: Generic arguments

  mutating func readGenericArguments() {
    let node = open(.genericArguments)
    cursor &+= 1
    repeat {
      if !take(.integer) { readType() }
    } while take(.comma)
    if token.isSymbol(">") { cursor &+= 1 }
    close(node)
  }

  /// Whether the `<` at this index opens generic arguments, and is no comparison.
  func startsGenericArguments(at open: Int) -> Bool { genericArgumentsEnd(from: open) != nil }

  /// The index after the generic arguments that start at this `<`. Nil if what follows cannot be a list of types.
  func genericArgumentsEnd(from open: Int) -> Int? {
    var index = open
    var nesting = 0
    for _ in 0..<Self.lookAheadLimit {
      let next = token(at: index)
      switch next.kind {
      case .symbol where next.byte == "<": nesting += 1
      case .symbol where next.byte == ">": nesting -= 1
      case .symbol where next.byte == "?" || next.byte == "!" || next.byte == "~": break
      case .symbol where next.byte == "&" && !token(at: index + 1).isSymbol("&"): break
      case .word, .dot, .comma, .arrow, .at, .integer, .openParenthesis, .openBracket: break
      default: return nil
      }
      index = after(index)
      if nesting == 0 { return index }
    }
    return nil
  }
}
