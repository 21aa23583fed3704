extension FactReader {
  /// Whether a new declaration, `case` or `catch` starts at this token.
  @inline(__always)
  func startsDeclaration(at index: Int) -> Bool {
    let token = tokens[index]
    guard token.kind == .word, token.keyword != .none else { return false }
    if token.keyword == .actor || token.keyword == .macro {
      return tokens[index + 1].isName && !tokens[index + 1].startsLine
    }
    // `protocol Old: class` constrains; it does not declare.
    let before = tokens[index - 1].kind
    let isConstraint = token.keyword == .class && (before == .colon || before == .comma)
    return token.keyword.isIntroducer && !isConstraint
  }

  mutating func readTypeDeclaration(_ kind: Declaration.Kind, at keyword: Int) {
    var name = keyword + 1
    if kind == .extension {
      while tokens[name].isName, tokens[name + 1].kind == .dot, tokens[name + 2].isName {
        name += 2
      }
    }
    if kind == .extension, tokens[name].opensGroup || tokens[name + 1].isSymbol("?") {
      return readUnnamedExtension(at: keyword + 1)
    }
    guard tokens[name].isName else { return }
    let index = declare(kind, at: name, with: modifiers(before: keyword))
    if kind == .extension {
      declarations[index].signatureStart = tokens[keyword].start
      // An extension declares no name: it refers to one.
      tokens[name].kind = .word
      let isDotted = name > keyword + 1
      if isDotted { declarations[index].label = Identifier(tokens[keyword + 1]) }
    }
    openHeader(of: index, from: name + 1, hasBody: kind.hasMembers)
    let declaresGenerics = kind != .extension && kind != .protocol
    let clause =
      declaresGenerics ? readGenericParameters(at: name + 1) : afterGenerics(name + 1)
    if kind.hasMembers { readInheritance(of: index, at: clause) }
  }

  private mutating func readInheritance(of index: Int, at clause: Int) {
    guard tokens[clause].kind == .colon else { return }
    var cursor = clause
    let first = Int32(typeUses.count)
    repeat {
      cursor = readType(at: cursor + 1).end
    } while tokens[cursor].kind == .comma
    declarations[index].typeUses = first..<Int32(typeUses.count)
    let isPreview = typeUses[Int(first)...].contains {
      $0.identifier.name == Self.previewProtocol
    }
    if isPreview { previewEnd = max(previewEnd, scopeEnd) }
  }

  /// `extension [Payee]` and `extension Payee?` have members, though no name to attach them to.
  private mutating func readUnnamedExtension(at start: Int) {
    let unnamed = Token(start: tokens[start].start, kind: .word)
    let traits = modifiers(before: start - 1).traits
    let identifier = Identifier(unnamed)
    let index = declarations.count
    declarations.append(
      Declaration(kind: .extension, traits: traits, scope: scope, identifier: identifier))
    declarations[index].signatureStart = unnamed.start
    openHeader(of: index, from: start, hasBody: true)
    var clause = after(start)
    while tokens[clause].kind == .symbol { clause += 1 }
    readInheritance(of: index, at: clause)
  }

  mutating func readFunction(_ kind: Declaration.Kind, at keyword: Int) {
    let name = kind == .function || kind == .macro ? keyword + 1 : keyword
    let isOperator = tokens[name].kind == .symbol
    guard tokens[name].kind == .word || isOperator else { return }
    // In `named(init(_:))` the keyword is a name, and declares nothing.
    guard tokens[keyword - 1].kind != .openParenthesis else { return }
    var cursor = name + 1
    // Skips the rest of an operator or the `?` of `init?`, but not the `<` of `==<T>`.
    while tokens[cursor].isOperatorPart {
      if tokens[cursor].isSymbol("<"), tokens[cursor + 1].kind == .word { break }
      cursor += 1
    }
    let parameters = afterGenerics(cursor)
    guard tokens[parameters].kind == .openParenthesis else { return }
    let modifiers = modifiers(before: keyword)
    let index = declare(isOperator ? .operator : kind, at: name, with: modifiers)
    if isOperator {
      declarations[index].identifier = operatorName(from: name, to: cursor)
    }
    openHeader(of: index, from: parameters, hasBody: kind != .macro)
    readGenericParameters(at: cursor)
    readParameters(at: parameters, needTypes: false)
    cursor = after(parameters)
    while tokens[cursor].keyword.isEffect { cursor = afterEffect(cursor) }
    if tokens[cursor].kind == .arrow {
      declarations[index].typeUses = readType(at: cursor + 1).uses
    }
  }

  /// Opens the scope of a declaration. It covers the header too, where generic parameters already apply.
  private mutating func openHeader(of declaration: Int, from start: Int, hasBody: Bool) {
    var cursor = start
    while tokens[cursor].kind != .openBrace, !tokens[cursor].isBoundary {
      if startsDeclaration(at: cursor) { break }
      if !hasBody, tokens[cursor].startsLine, !continuesLine(at: cursor) { break }
      cursor = after(cursor)
    }
    declarations[declaration].signatureEnd = tokens[cursor].start
    var end = cursor - 1
    if hasBody, tokens[cursor].kind == .openBrace {
      tokens[cursor].flags.insert(.isBody)
      end = tokens[cursor].partner
      if declarations[declaration].kind == .subscript { readAccessors(in: cursor) }
    }
    declarations[declaration].end = tokens[end].start
    openScope(upTo: end, owner: declaration)
    declarations[declaration].body = scope
  }

  /// Declares the names in `<A, each B: C>`, if that stands here, and returns the index after it.
  @discardableResult
  private mutating func readGenericParameters(at open: Int) -> Int {
    let end = afterGenerics(open)
    var cursor = open
    var depth = 0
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
        declarations[index].signatureEnd = tokens[close].start
        if hasType {
          (declarations[index].typeUses, cursor) = readType(at: name + 2)
          let hasDefault = tokens[cursor].kind == .assign
          if hasDefault || tokens[cursor - 1].isSymbol(".") {
            declarations[index].traits.insert(.isOmissible)
          }
        }
      }
      cursor = nextComma(from: cursor, before: close) + 1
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
      declarations[index].signatureStart = declarations[index].identifier.start
      declarations[index].signatureEnd = tokens[cursor].start
      if tokens[cursor].kind == .assign { cursor = expressionEnd(from: cursor + 1) }
      guard tokens[cursor].kind == .comma else { return }
    }
  }
}
