// Properties, local variables and enum cases, where one keyword can declare several names.
extension Parser {
  private static let getter: Name = "get"
  private static let accessors: NameSet = [
    "get", "set", "willSet", "didSet", "init", "_read", "_modify", "unsafeAddress", "unsafeMutableAddress",
  ]

  mutating func readProperties(at keyword: Int) {
    var index = beginDeclaration(.property, at: keyword)
    if tokens[keyword].keyword == .var { declarations[index].traits.formUnion(.isVariable) }
    while true {
      let pattern = cursor
      let isTuple = token.kind == .openParenthesis
      if isTuple { cursor = after(cursor) } else { readName(of: index) }
      readAnnotation()
      readInitialValue()
      let isComputed = token.kind == .openBrace && !startsObservers
      if !isComputed { declarations[index].traits.formUnion(.isStored) }
      readAccessors()
      endDeclaration(index)
      if isTuple { declareNames(inTuple: pattern, first: index) }
      guard take(.comma) else { return }
      index = beginDeclaration(sharingKeywordWith: index)
    }
  }

  private mutating func declareNames(inTuple open: Int, first: Int) {
    var previous: Int?
    for position in open...tokens[open].partner where tokens[position].isName {
      let index = previous.map { beginDeclaration(sharingKeywordWith: $0) } ?? first
      declarations[index].name = tokens[position].name
      declarations[index].nameStart = tokens[position].start
      declarations[index].traits.formUnion([.isDestructured, .isStored])
      if previous != nil { endDeclaration(index) }
      previous = index
    }
  }

  private mutating func beginDeclaration(sharingKeywordWith previous: Int) -> Int {
    declarations[previous].traits.formUnion(.sharesKeyword)
    let model = declarations[previous]
    let index = beginDeclaration(model.kind)
    declarations[index].traits = model.traits.subtracting([.isStored, .isDestructured])
    declarations[index].access = model.access
    declarations[index].writtenAccess = model.writtenAccess
    declarations[index].setterAccess = model.setterAccess
    declarations[index].start = model.start
    declarations[index].modifiersStart = model.modifiersStart
    return index
  }

  mutating func readLocalVariables(at keyword: Int) {
    let isVariable = tokens[keyword].keyword == .var
    var node = open(.localVariable, flag: isVariable)
    while cursor < keyword {
      if token.kind == .at {
        readAttribute()
      } else if token.keyword == .none {
        skipStray()
      } else {
        cursor = afterModifier(cursor)
      }
    }
    cursor = keyword &+ 1
    while true {
      readBindingPattern()
      readAnnotation()
      let hasValue = readInitialValue()
      if token.kind == .openBrace, !hasValue || startsObservers { readAccessors() }
      close(node)
      guard take(.comma) else { return }
      node = open(.localVariable, flag: isVariable)
    }
  }

  mutating func readEnumCases(at keyword: Int) {
    var index = beginDeclaration(.enumCase, at: keyword)
    declarations[index].traits.formUnion(.isStatic)
    while true {
      readName(of: index)
      if token.kind == .openParenthesis { readParameters(of: .enumCase) }
      readInitialValue()
      endDeclaration(index)
      guard take(.comma) else { return }
      index = beginDeclaration(sharingKeywordWith: index)
    }
  }

  // MARK: Accessors

  /// Whether the next token, which is a brace, holds `willSet` or `didSet`.
  var startsObservers: Bool { token(at: afterAttributes(cursor &+ 1)).keyword.isObserver }

  /// Reads the braces of a property or subscript, if they come next.
  mutating func readAccessors() {
    guard token.kind == .openBrace else { return }
    let group = enterGroup()
    if accessorName() == nil {
      let node = open(.accessor, name: Self.getter)
      readBlockContent()
      close(node)
    }
    while let name = accessorName() {
      while token.kind == .at { readAttribute() }
      cursor = name
      let node = readName(as: .accessor)
      if token.kind == .openParenthesis {
        let parameter = enterGroup()
        if token.isName { readName(as: .binding) }
        leave(parameter)
      }
      readEffects()
      readBlock()
      close(node)
      take(.semicolon)
    }
    leave(group)
  }

  /// The index of the name of the accessor that starts at the next token. Nil if none does.
  private func accessorName() -> Int? {
    var index = afterAttributes(cursor)
    while token(at: index).keyword.isModifier, token(at: index + 1).kind == .word { index += 1 }
    let word = token(at: index)
    guard word.kind == .word, Self.accessors.contains(word.name) else { return nil }
    let next = token(at: index + 1)
    switch next.kind {
    case .openParenthesis:
      return word.name != Self.getter && token(at: after(index + 1)).kind == .openBrace ? index : nil
    case .openBrace: return index
    // The accessors of a protocol's requirement have no body.
    case .word, .end, .at: return next.keyword.isEffect || isInProtocol ? index : nil
    default: return nil
    }
  }

  private var isInProtocol: Bool {
    let parent = Int(declarations[owner].parent)
    return parent >= 0 && declarations[parent].kind == .protocol
  }
}
