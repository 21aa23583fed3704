extension Parser {
  /// What a list of parameters belongs to, which decides what a word alone means.
  enum ParameterOwner {
    case function, `subscript`, closure, enumCase
  }

  mutating func readDeclaration(at keyword: Int) {
    switch tokens[keyword].keyword {
    case .import: skipImport(at: keyword)
    case .let, .var: block < 0 ? readProperties(at: keyword) : readLocalVariables(at: keyword)
    case .case: readEnumCases(at: keyword)
    case .func: readFunction(.function, at: keyword)
    case .`init`: readFunction(.initializer, at: keyword)
    case .deinit: readFunction(.deinitializer, at: keyword)
    case .subscript: readFunction(.subscript, at: keyword)
    case .macro: readFunction(.macro, at: keyword)
    case .struct: readTypeDeclaration(.struct, at: keyword)
    case .class: readTypeDeclaration(.class, at: keyword)
    case .enum: readTypeDeclaration(.enum, at: keyword)
    case .actor: readTypeDeclaration(.actor, at: keyword)
    case .protocol: readTypeDeclaration(.protocol, at: keyword)
    case .extension: readTypeDeclaration(.extension, at: keyword)
    case .typealias: readTypeDeclaration(.typealias, at: keyword)
    case .associatedtype: readTypeDeclaration(.associatedtype, at: keyword)
    default: readOperatorDeclaration(at: keyword)
    }
  }

  /// Starts a declaration at the next token. What is read until `endDeclaration` is inside it.
  mutating func beginDeclaration(_ kind: DeclarationKind) -> Int {
    let index = declarations.count
    let start = tokens[cursor].start
    let node = open(.declaration)
    nodes[node].setNumber(index)
    var declaration = DeclarationSyntax(
      kind: kind,
      parent: Int32(truncatingIfNeeded: owner),
      node: Int32(truncatingIfNeeded: node),
      block: Int32(truncatingIfNeeded: block),
      start: start,
      modifiersStart: start,
      nameStart: start)
    if block >= 0 { declaration.traits = .isLocal }
    if !conditionalBlocks.isEmpty, conditionalBlocks.anyContains(Int(start)) {
      declaration.traits.formUnion(.isConditional)
    }
    declarations.append(declaration)
    owner = index
    block = -1
    return index
  }

  /// Starts a declaration, and reads up to and including its keyword.
  mutating func beginDeclaration(_ kind: DeclarationKind, at keyword: Int) -> Int {
    let index = beginDeclaration(kind)
    readModifiers(of: index, upTo: keyword)
    declarations[index].access = access(of: declarations[index])
    declarations[index].name = token.name
    declarations[index].nameStart = token.start
    cursor &+= 1
    return index
  }

  mutating func endDeclaration(_ index: Int) {
    close(Int(declarations[index].node))
    declarations[index].descendantsEnd = Int32(truncatingIfNeeded: declarations.count)
    declarations[index].end = UInt32(truncatingIfNeeded: readEnd)
    owner = Int(declarations[index].parent)
    block = Int(declarations[index].block)
  }

  /// Names the declaration after the next token, if that is a word.
  @inline(__always)
  mutating func readName(of declaration: Int) {
    guard token.kind == .word else { return }
    declarations[declaration].name = token.name
    declarations[declaration].nameStart = token.start
    cursor &+= 1
  }

  private func access(of declaration: DeclarationSyntax) -> AccessLevel {
    if declaration.traits.contains(.isLocal) { return .private }
    if let written = declaration.writtenAccess { return written }
    let parent = declarations[Int(declaration.parent)]
    if parent.kind == .protocol || declaration.kind == .enumCase { return parent.access }
    guard parent.kind == .extension, let inherited = parent.writtenAccess else { return .internal }
    return inherited.isPrivate ? .fileprivate : inherited
  }

  // MARK: Types

  private mutating func readTypeDeclaration(_ kind: DeclarationKind, at keyword: Int) {
    let index = beginDeclaration(kind, at: keyword)
    if kind == .extension {
      readExtendedType(of: index)
    } else {
      readName(of: index)
      if kind == .protocol { skipPrimaryAssociatedTypes() } else { readGenericParameters() }
    }
    readInheritance()
    if token.kind == .assign || token.isSymbol("=") {
      cursor += 1
      readAnnotatedType()
    }
    readWhereClause()
    if kind.hasMembers, token.kind == .openBrace {
      let group = enterGroup()
      readStatements()
      leave(group)
    }
    endDeclaration(index)
  }

  /// They declare nothing, and only repeat names from the protocol's body.
  private mutating func skipPrimaryAssociatedTypes() {
    guard token.isSymbol("<") else { return }
    repeat { cursor += 1 } while take(.word) && token.kind == .comma
    if token.isSymbol(">") { cursor += 1 }
  }

  private mutating func readExtendedType(of declaration: Int) {
    let type = nodes.count + 1
    readAnnotatedType()
    guard type < nodes.count else { return }
    var last = type
    for child in nodes.view.children(of: type) where nodes[child].kind == .memberType { last = child }
    declarations[declaration].name = nodes[last].name
    declarations[declaration].nameStart = nodes[last].start
  }

  private mutating func readInheritance(isList: Bool = true) {
    guard take(.colon) else { return }
    declarations[owner].traits.formUnion(.hasInheritance)
    let node = open(.inheritance)
    repeat {
      if !take(keyword: .class) { readType() }
    } while isList && take(.comma)
    closeSpan(node)
  }

  private mutating func readGenericParameters() {
    guard token.isSymbol("<") else { return }
    declarations[owner].traits.formUnion(.hasGenericParameters)
    repeat {
      cursor += 1
      if nextToken.isName, token.keyword == .each || token.keyword == .let { cursor += 1 }
      guard token.isName else { break }
      let index = beginDeclaration(.genericParameter)
      declarations[index].access = .public
      readName(of: index)
      readInheritance(isList: false)
      endDeclaration(index)
    } while token.kind == .comma
    if token.isSymbol(">") { cursor += 1 }
  }

  private mutating func readWhereClause() {
    guard take(keyword: .where) else { return }
    declarations[owner].traits.formUnion(.hasWhereClause)
    repeat {
      let node = open(.genericRequirement)
      readType()
      if !take(.colon), token.isSymbol("=") {
        nodes[node].setFlag()
        while token.isSymbol("=") { cursor += 1 }
      }
      readType()
      close(node)
    } while take(.comma)
  }

  // MARK: Functions

  private mutating func readFunction(_ kind: DeclarationKind, at keyword: Int) {
    let index = beginDeclaration(kind, at: keyword)
    if kind == .function || kind == .macro { readFunctionName(of: index) }
    if kind == .initializer, token.isSymbol("?") || token.isSymbol("!") {
      if token.byte == "?" { declarations[index].traits.formUnion(.isFailable) }
      cursor += 1
    }
    readGenericParameters()
    if token.kind == .openParenthesis { readParameters(of: kind == .subscript ? .subscript : .function) }
    readEffects()
    if take(.arrow) { readAnnotatedType() }
    if kind == .macro { readInitialValue() }
    readWhereClause()
    if kind == .subscript { readAccessors() } else { readBlock() }
    endDeclaration(index)
  }

  private mutating func readFunctionName(of declaration: Int) {
    guard token.isOperatorPart else { return readName(of: declaration) }
    var end = operatorEnd(from: cursor)
    // In `func ==<T>`, the last character opens the generic parameters.
    if end > cursor + 1, tokens[end - 1].byte == "<", token(at: end).kind == .word { end -= 1 }
    declarations[declaration].name = operatorName(from: cursor, to: end)
    declarations[declaration].nameStart = token.start
    declarations[declaration].traits.formUnion(.isOperator)
    cursor = end
  }

  mutating func readParameters(of owner: ParameterOwner) {
    let group = enterGroup()
    while cursor < limit {
      let node = open(.parameter)
      while token.kind == .at { readAttribute() }
      let hasTwoNames = nextToken.kind == .word && token(at: cursor &+ 2).kind == .colon
      let hasName = token.kind == .word && (hasTwoNames || nextToken.kind == .colon || owner == .closure)
      if hasName {
        let isLabel = hasTwoNames || owner == .function || owner == .enumCase
        if isLabel, token.byte != "_" || token.extent > 1 {
          nodes[node] = SyntaxNode(.parameter, name: token.name, start: token.start, flag: false)
        }
        if hasTwoNames { cursor &+= 1 }
        readParameterName()
      }
      if take(.colon) || !hasName {
        let type = nodes.count &+ 1
        readAnnotatedType()
        if type < nodes.count, nodes[type].kind == .arrayType, nodes[type].flag { nodes[node].setFlag() }
      }
      if readInitialValue() { nodes[node].setFlag() }
      close(node)
      endListItem()
    }
    leave(group)
  }

  /// Reads the name that a parameter has in its body. `$card` declares `card` as well.
  mutating func readParameterName() {
    let word = token
    leaf(.binding, name: word.byte == "$" && word.extent > 1 ? nameAfterSign(word) : word.name)
    cursor &+= 1
  }

  /// Reads `infix operator <>: Group` or `precedencegroup Group { … }`.
  private mutating func readOperatorDeclaration(at keyword: Int) {
    let index = beginDeclaration(.operator, at: keyword)
    // Neither takes an access level, so every file that imports the module sees them.
    declarations[index].access = .public
    readFunctionName(of: index)
    readInheritance()
    if tokens[keyword].keyword == .precedencegroup, token.kind == .openBrace {
      let node = open(.inheritance)
      let group = enterGroup()
      while cursor < limit {
        if token.isName, token.byte.isUppercase { readName(as: .namedType) } else { cursor = after(cursor) }
      }
      leave(group)
      closeSpan(node)
    }
    endDeclaration(index)
  }
}
