extension FactReader {
  private static let attributes: [(name: Name, trait: Declaration.Traits)] = [
    ("testable", .isTestable), ("_exported", .isExported), ("TaskLocal", .isTaskLocal),
  ]

  /// What the attributes and modifiers before a keyword say.
  func traits(before keyword: Int) -> Declaration.Traits {
    var traits: Declaration.Traits = []
    var cursor = keyword - 1
    while keyword - cursor < Self.lookAheadLimit {
      let hasArguments = tokens[cursor].kind == .closeParenthesis
      if hasArguments { cursor = tokens[cursor].partner - 1 }
      let token = tokens[cursor]
      guard token.kind == .word else { break }
      if tokens[cursor - 1].kind == .at {
        for attribute in Self.attributes where attribute.name == token.name { traits.insert(attribute.trait) }
        cursor -= 2
        continue
      }
      guard token.keyword.isModifier, tokens[cursor - 1].kind != .assign else { break }
      switch token.keyword {
      case .static, .class: traits.insert(.isStatic)
      case .weak, .unowned: traits.insert(.isWeak)
      // `private(set)` still lets others read.
      case .private, .fileprivate: traits.formUnion(hasArguments ? [] : .isPrivate)
      default: break
      }
      cursor -= 1
    }
    return traits
  }

  /// Whether a new declaration, `case` or `catch` starts at this token.
  func startsDeclaration(at index: Int) -> Bool {
    let token = tokens[index]
    guard token.kind == .word, token.keyword != .none else { return false }
    if token.keyword == .actor || token.keyword == .macro {
      return tokens[index + 1].isName && !tokens[index + 1].startsLine
    }
    // `protocol Old: class` constrains; it does not declare.
    let before = tokens[index - 1].kind
    return token.keyword.isIntroducer && !(token.keyword == .class && (before == .colon || before == .comma))
  }

  mutating func readTypeDeclaration(_ kind: Declaration.Kind, at keyword: Int) {
    var name = keyword + 1
    while kind == .extension, tokens[name].isName, tokens[name + 1].kind == .dot, tokens[name + 2].isName { name += 2 }
    if kind == .extension, tokens[name].opensGroup || tokens[name + 1].isSymbol("?") {
      return readUnnamedExtension(at: keyword + 1)
    }
    guard tokens[name].isName else { return }
    let index = declare(kind, at: name, traits: traits(before: keyword))
    if kind == .extension {
      // An extension declares no name: it refers to one.
      tokens[name].kind = .word
      if name > keyword + 1 { declarations[index].label = Identifier(tokens[keyword + 1]) }
    }
    openHeader(of: index, from: name + 1, hasBody: kind.hasMembers)
    let clause = kind == .extension || kind == .protocol ? afterGenerics(name + 1) : readGenericParameters(at: name + 1)
    guard kind.hasMembers, tokens[clause].kind == .colon else { return }
    var cursor = clause
    let first = Int32(typeUses.count)
    repeat { cursor = readType(at: cursor + 1).end } while tokens[cursor].kind == .comma
    declarations[index].typeUses = first..<Int32(typeUses.count)
    if typeUses[Int(first)...].contains(where: { $0.identifier.name == Self.previewProtocol }) {
      previewEnd = max(previewEnd, scopeEnd)
    }
  }

  /// `extension [Payee]` and `extension Payee?` have members, though no name to attach them to.
  private mutating func readUnnamedExtension(at start: Int) {
    let unnamed = Token(start: tokens[start].start, kind: .word)
    declarations.append(
      Declaration(kind: .extension, traits: traits(before: start - 1), scope: scope, identifier: Identifier(unnamed)))
    openHeader(of: declarations.count - 1, from: start, hasBody: true)
  }

  mutating func readFunction(_ kind: Declaration.Kind, at keyword: Int) {
    let name = kind == .function || kind == .macro ? keyword + 1 : keyword
    let isOperator = tokens[name].kind == .symbol
    // In `named(init(_:))` it is a name, not a declaration.
    guard tokens[name].kind == .word || isOperator, tokens[keyword - 1].kind != .openParenthesis else { return }
    var cursor = name + 1
    // Passes the rest of an operator or the `?` of `init?`, but not the `<` of `==<T>`.
    while tokens[cursor].kind == .symbol, !(tokens[cursor].isSymbol("<") && tokens[cursor + 1].kind == .word) {
      cursor += 1
    }
    let parameters = afterGenerics(cursor)
    guard tokens[parameters].kind == .openParenthesis else { return }
    let index = declare(isOperator ? .operator : kind, at: name, traits: traits(before: keyword))
    openHeader(of: index, from: parameters, hasBody: kind != .macro)
    readGenericParameters(at: cursor)
    readParameters(at: parameters, needTypes: false)
    cursor = after(parameters)
    while tokens[cursor].keyword.isEffect {
      cursor = tokens[cursor + 1].kind == .openParenthesis ? after(cursor + 1) : cursor + 1
    }
    if tokens[cursor].kind == .arrow { declarations[index].typeUses = readType(at: cursor + 1).uses }
  }

  /// Opens the scope of a declaration. It covers the header too, where generic parameters already apply.
  private mutating func openHeader(of declaration: Int, from start: Int, hasBody: Bool) {
    var cursor = start
    while tokens[cursor].kind != .openBrace, !tokens[cursor].isBoundary, !startsDeclaration(at: cursor) {
      let continues =
        tokens[cursor - 1].kind == .assign || tokens[cursor].kind == .assign || tokens[cursor].keyword == .where
      if !hasBody, tokens[cursor].startsLine, !continues { break }
      cursor = after(cursor)
    }
    var end = cursor - 1
    if hasBody, tokens[cursor].kind == .openBrace {
      tokens[cursor].flags.insert(.isBody)
      end = tokens[cursor].partner
    }
    declarations[declaration].end = tokens[end].start
    openScope(upTo: end, owner: declaration)
    declarations[declaration].body = scope
  }

  /// Declares the names in `<A, each B: C>`, if that stands here, and returns the index after it.
  @discardableResult
  private mutating func readGenericParameters(at open: Int) -> Int {
    let end = afterGenerics(open)
    var (cursor, depth) = (open, 0)
    while cursor < end {
      let token = tokens[cursor]
      depth += token.isSymbol("<") ? 1 : token.isSymbol(">") ? -1 : 0
      cursor = after(cursor)
      guard depth == 1, token.isSymbol("<") || token.kind == .comma else { continue }
      if tokens[cursor].keyword == .each || tokens[cursor].keyword == .let {
        tokens[cursor].kind = .declaredWord
        cursor += 1
      }
      if tokens[cursor].isName { declare(.genericParameter, at: cursor) }
    }
    return end
  }

  /// Declares each `label name: Type` between the parentheses.
  ///
  /// - Parameter needTypes: Whether a word alone is a type, as in an enum case, instead of a name, as in a closure.
  mutating func readParameters(at open: Int, needTypes: Bool) {
    let close = tokens[open].partner
    var cursor = open + 1
    while cursor < close {
      cursor = afterAttributes(cursor)
      let name = tokens[cursor + 1].kind == .word ? cursor + 1 : cursor
      let hasType = tokens[name + 1].kind == .colon
      if tokens[cursor].kind == .word, hasType || !needTypes {
        let index = declare(hasType ? .parameter : .binding, at: name)
        if name > cursor { declarations[index].label = Identifier(tokens[cursor]) }
        tokens[cursor].kind = .declaredWord
        if hasType { (declarations[index].typeUses, cursor) = readType(at: name + 2) }
      }
      while cursor < close, tokens[cursor].kind != .comma { cursor = afterOperand(cursor) }
      cursor += 1
    }
  }

  mutating func readEnumCases(at keyword: Int) {
    let owner = Int(scopes[Int(scope)].owner)
    guard owner >= 0, declarations[owner].kind == .enum else { return }
    var cursor = keyword
    while tokens[cursor + 1].isName {
      let index = declare(.enumCase, at: cursor + 1)
      cursor += 2
      if tokens[cursor].kind == .openParenthesis {
        openScope(upTo: tokens[cursor].partner, owner: index)
        readParameters(at: cursor, needTypes: true)
        closeScope()
        cursor = after(cursor)
      }
      if tokens[cursor].kind == .assign { cursor = expressionEnd(from: cursor + 1) }
      guard tokens[cursor].kind == .comma else { return }
    }
  }
}
