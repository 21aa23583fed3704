/// The one pass that turns tokens into facts.
///
/// At a keyword it looks ahead to the end of the declaration's header, hopping over bracketed groups, and marks the
/// words that declare something. The pass then goes on through the same tokens and takes every unmarked word as a
/// reference. Nothing recurses, and no look-ahead passes the next declaration, so the time stays linear.
struct FactReader {
  /// The most tokens that a look-ahead reads inside one type or pattern. It bounds the work on malformed input.
  static let lookAheadLimit: Int = 256
  static let previewMacro: Name = "Preview"
  static let previewProtocol: Name = "PreviewProvider"

  let bytes: Bytes
  var tokens: [Token]
  var imports: [Import] = []
  var declarations: [Declaration] = []
  var references: [Reference] = []
  /// The argument labels, operators and macros that the file uses.
  var labels: [Identifier] = []
  var operators: [Identifier] = []
  var macros: [Identifier] = []
  var subscriptings: [Int] = []
  var textArguments: [TextArgument] = []
  var emptyCatches: [Int] = []
  /// The token index of each `try?`.
  var optionalTries: [Int] = []
  var typeUses: [TypeUse] = []
  var scopes: [Scope] = []
  /// The index of the last token of the latest `#Preview` or `PreviewProvider`.
  var previewEnd: Int = 0
  /// The innermost open scope, and the index of its last token.
  private(set) var scope: Int32 = 0
  private(set) var scopeEnd: Int = .max
  private var outerScopeEnds: [Int] = []
  private var lines: LineCounter = LineCounter()

  init(bytes: Bytes, tokens: [Token]) {
    self.bytes = bytes
    self.tokens = tokens
  }

  /// Reads a whole file. The reader's bytes are valid for as long as the source is kept.
  static func read(_ source: SourceText) -> (reader: FactReader, conditionalBlocks: [Range<Int>]) {
    source.withBytes { bytes in
      var lexer = Lexer(reading: bytes, upTo: bytes.count)
      var reader = FactReader(bytes: bytes, tokens: lexer.takeTokens())
      reader.readAll()
      return (reader, lexer.conditionalBlocks)
    }
  }

  mutating func readAll() {
    scopes.reserveCapacity(tokens.count / 12)
    declarations.reserveCapacity(tokens.count / 10)
    typeUses.reserveCapacity(tokens.count / 12)
    references.reserveCapacity(tokens.count / 3)
    labels.reserveCapacity(tokens.count / 16)
    operators.reserveCapacity(tokens.count / 24)
    scopes.append(Scope(parent: -1, owner: -1))
    for index in tokens.indices {
      let token = tokens[index]
      guard token.kind == .word || token.kind == .openBrace else {
        readPunctuation(token, at: index)
        continue
      }
      while index > scopeEnd { closeScope() }
      if token.kind == .openBrace {
        if !token.flags.contains(.isBody) { readBlock(at: index) }
      } else if isLabel(at: index) {
        labels.append(Identifier(token))
      } else if token.keyword == .none {
        readReference(at: index)
      } else {
        readKeyword(at: index)
      }
    }
  }

  // MARK: Scopes

  mutating func openScope(upTo end: Int, owner: Int = -1) {
    scopes.append(Scope(parent: scope, owner: Int32(owner)))
    outerScopeEnds.append(scopeEnd)
    scope = Int32(scopes.count - 1)
    scopeEnd = end
  }

  mutating func closeScope() {
    scope = scopes[Int(scope)].parent
    scopeEnd = outerScopeEnds.removeLast()
  }

  /// The index after the token, or after its whole group if it opens one.
  @inline(__always)
  func after(_ index: Int) -> Int {
    let last = tokens[index].opensGroup ? tokens[index].partner : index
    return last &+ 1
  }

  // MARK: Words

  private mutating func readKeyword(at index: Int) {
    let next = tokens[index + 1]
    switch tokens[index].keyword {
    case .import: readImport(at: index)
    case .let, .var: readVariables(at: index)
    case .func: readFunction(.function, at: index)
    case .`init`: readFunction(.initializer, at: index)
    case .subscript: readFunction(.subscript, at: index)
    case .struct: readTypeDeclaration(.struct, at: index)
    case .enum: readTypeDeclaration(.enum, at: index)
    case .protocol: readTypeDeclaration(.protocol, at: index)
    case .class where !next.keyword.isModifier: readTypeDeclaration(.class, at: index)
    case .extension: readTypeDeclaration(.extension, at: index)
    case .typealias: readTypeDeclaration(.typealias, at: index)
    case .associatedtype: readTypeDeclaration(.associatedtype, at: index)
    case .actor where startsDeclaration(at: index):
      readTypeDeclaration(.actor, at: index)
    case .macro where startsDeclaration(at: index):
      readFunction(.macro, at: index)
    case .operator, .precedencegroup: readOperatorDeclaration(at: index)
    case .case: readEnumCases(at: index)
    case .for: readBindings(at: index + 1)
    case .catch: readCatch(at: index)
    case .try where next.isSymbol("?") && !next.followsSpace: optionalTries.append(index)
    case .private, .fileprivate, .internal, .public: readModifierArgument(after: index)
    case let keyword where !keyword.isReserved && !isKeywordHere(index): readReference(at: index)
    default: break
    }
  }

  /// Whether the word is the label of an argument or of a trailing closure.
  @inline(__always)
  private func isLabel(at index: Int) -> Bool {
    guard tokens[index &+ 1].kind == .colon else { return false }
    switch tokens[index &- 1].kind {
    case .openParenthesis, .closeBrace: return true
    case .comma: return tokens[index].flags.contains(.inParentheses)
    default: return tokens[index].keyword.isReserved
    }
  }

  @inline(__always)
  private mutating func readReference(at index: Int) {
    let token = tokens[index]
    let next = tokens[index &+ 1]
    let isMember = tokens[index &- 1].kind == .dot
    var roles: Mention.Roles = isMember ? .member : .unqualified
    if tokens[index &- 1].kind == .at { roles.insert(.attribute) }
    if token.byte.isUppercase { roles.insert(.capitalized) }
    let hasArguments = next.kind == .openParenthesis
    if hasArguments || next.kind == .openBrace || next.isSymbol("<") {
      roles.insert(.called)
    }
    let reference = Reference(
      identifier: Identifier(token),
      qualifier: isMember ? qualifier(before: index &- 1) : .absent,
      scope: scope,
      roles: roles,
      isCalled: hasArguments && !next.startsLine,
      firstByte: token.byte)
    references.append(reference)
    if reference.isCalled, token.byte.isUppercase {
      readTextArgument(of: reference, at: index + 2)
    }
  }

  @inline(__always)
  private func qualifier(before dot: Int) -> Name {
    // In `case .a`, `return .a` or on the line after `let b = c`, the word before the dot is not always its base.
    let base = tokens[dot - 1]
    guard base.isName else { return .absent }
    let isAttached = !tokens[dot].followsSpace || tokens[dot].startsLine
    return isAttached ? base.name : .absent
  }

  private mutating func readTextArgument(of callee: Reference, at first: Int) {
    let isLabelled = tokens[first].kind == .word && tokens[first + 1].kind == .colon
    let literal = isLabelled ? first + 2 : first
    guard tokens[literal].kind == .string else { return }
    let next = tokens[after(literal)]
    let endsArgument = next.kind == .comma || next.kind == .closeParenthesis
    guard endsArgument || next.isSymbol("+") else { return }
    var interpolations: [Range<Int>] = []
    var open = literal + 1
    while open < after(literal) {
      var start = tokens[open].offset - 1
      while bytes[start] == "#" { start -= 1 }
      interpolations.append(start..<tokens[after(open) - 1].offset + 1)
      open = after(open)
    }
    textArguments.append(
      TextArgument(
        callee: callee,
        label: isLabelled ? tokens[first].name : .absent,
        isInPreview: first < previewEnd,
        span: tokens[literal].offset..<next.offset,
        interpolations: interpolations))
  }

  // MARK: Statements

  mutating func readImport(at index: Int) {
    var path = index + 1
    switch tokens[path].keyword {
    case .typealias, .struct, .class, .enum, .protocol, .let, .var, .func: path += 1
    default: break
    }
    // In `func run(import name: Int)` the word is a label.
    guard tokens[path].isName, tokens[path + 1].kind != .colon else { return }
    let module = tokens[path]
    let isScoped = path > index + 1
    let modifiers = modifiers(before: index)
    var member = Name.absent
    while tokens[path + 1].kind == .dot, tokens[path + 2].kind == .word {
      path += 2
      if isScoped, member == .absent { member = tokens[path].name }
    }
    let nameEnd = Identifier(tokens[path]).end
    let end = bytes[nameEnd] == "`" ? nameEnd + 1 : nameEnd
    imports.append(
      Import(
        module: bytes.text(module.offset..<module.offset + Int(module.extent)),
        position: lines.position(of: tokens[index].offset, in: bytes),
        isTestable: modifiers.traits.contains(.isTestable),
        isExported: modifiers.traits.contains(.isExported),
        isPublic: modifiers.traits.contains(.isPublic),
        member: member,
        span: Int(modifiers.start)..<end))
    for word in index + 1...path where tokens[word].kind == .word {
      tokens[word].kind = .declaredWord
    }
  }

  private mutating func readCatch(at index: Int) {
    var cursor = index + 1
    while tokens[cursor].kind != .openBrace, !tokens[cursor].isBoundary {
      if tokens[cursor].keyword == .catch { return }
      cursor = after(cursor)
    }
    guard tokens[cursor].kind == .openBrace else { return }
    repeat { cursor += 1 } while tokens[cursor].kind == .semicolon
    if tokens[cursor].kind == .closeBrace { emptyCatches.append(tokens[index].offset) }
  }

  /// Opens the scope of a block or closure, and declares the closure's parameters.
  private mutating func readBlock(at brace: Int) {
    openScope(upTo: tokens[brace].partner)
    let before = tokens[brace - 1]
    let head = before.kind == .closeParenthesis ? tokens[before.partner - 1] : before
    if head.kind == .poundWord, head.name == Self.previewMacro {
      previewEnd = max(previewEnd, scopeEnd)
    }
    var first = brace + 1
    while tokens[first].kind == .at, tokens[first + 1].kind == .word { first += 2 }
    if tokens[first].kind == .openBracket { first = after(first) }
    if tokens[first].kind == .openParenthesis {
      let next = tokens[after(first)]
      if next.keyword == .in || next.keyword.isEffect || next.kind == .arrow {
        readParameters(at: first, needTypes: false)
      }
      return
    }
    var last = first
    while tokens[last].isName, tokens[last + 1].kind == .comma { last += 2 }
    guard tokens[last].isName, tokens[last + 1].keyword == .in else { return }
    for name in stride(from: first, through: last, by: 2) {
      let index = declare(.binding, at: name)
      declarations[index].signatureEnd = tokens[last].start
    }
  }

  /// Records the word as a declaration in the current scope, and returns the declaration's index.
  @discardableResult @inline(__always)
  mutating func declare(
    _ kind: Declaration.Kind, at word: Int, traits: Declaration.Traits = []
  ) -> Int {
    let identifier = Identifier(tokens[word])
    declarations.append(
      Declaration(kind: kind, traits: traits, scope: scope, identifier: identifier))
    if tokens[word].kind == .word { tokens[word].kind = .declaredWord }
    return declarations.count &- 1
  }
}
