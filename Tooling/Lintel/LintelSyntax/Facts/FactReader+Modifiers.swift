/// What the attributes and modifiers before a keyword say, and the offset at which they start.
struct Modifiers {
  var traits: Declaration.Traits = []
  var start: UInt32
}

extension FactReader {
  private static let attributes: [(name: Name, trait: Declaration.Traits)] = [
    ("testable", .isTestable),
    ("_exported", .isExported),
    ("TaskLocal", .isTaskLocal),
    ("objc", .isObjectiveC),
    ("objcMembers", .isObjectiveC),
  ]

  func modifiers(before keyword: Int) -> Modifiers {
    var modifiers = Modifiers(start: tokens[keyword].start)
    var cursor = keyword - 1
    while keyword - cursor < Self.lookAheadLimit {
      let hasArguments = tokens[cursor].kind == .closeParenthesis
      if hasArguments { cursor = tokens[cursor].partner - 1 }
      if let sign = attributeStart(endingAt: cursor) {
        let name = tokens[sign + 1].name
        for attribute in Self.attributes where attribute.name == name {
          modifiers.traits.insert(attribute.trait)
        }
        cursor = sign
      } else if isModifier(at: cursor) {
        let traits = tokens[cursor].keyword.traits(hasArguments: hasArguments)
        modifiers.traits.formUnion(traits)
      } else {
        break
      }
      modifiers.start = tokens[cursor].start
      cursor -= 1
    }
    return modifiers
  }

  /// Declares the word, with the modifiers of its declaration.
  mutating func declare(_ kind: Declaration.Kind, at word: Int, with modifiers: Modifiers) -> Int {
    let index = declare(kind, at: word, traits: modifiers.traits)
    declarations[index].signatureStart = modifiers.start
    return index
  }

  /// A word after `=` is a value, as in `let state = open`.
  @inline(__always)
  private func isModifier(at index: Int) -> Bool {
    let token = tokens[index]
    guard token.kind == .word, token.keyword.isModifier else { return false }
    return tokens[index - 1].kind != .assign
  }

  /// The index of the `@` of an attribute whose name ends at this token, such as `@Kit.Injected<Clock>`.
  @inline(__always)
  func attributeStart(endingAt last: Int) -> Int? {
    var cursor = last
    var depth = 0
    while tokens[cursor].isSymbol(">") || depth > 0 {
      let token = tokens[cursor]
      guard cursor > 0, last - cursor < 32, token.kind != .closeBrace else { return nil }
      if token.isSymbol(">") { depth += 1 }
      if token.isSymbol("<") { depth -= 1 }
      cursor -= 1
    }
    while tokens[cursor].kind == .word {
      if tokens[cursor - 1].kind == .at { return cursor - 1 }
      guard tokens[cursor - 1].kind == .dot else { break }
      cursor -= 2
    }
    return nil
  }
}

extension Keyword {
  /// - Parameter hasArguments: Whether `(set)` follows, in which case an access level is that of the setter alone.
  @inline(__always)
  fileprivate func traits(hasArguments: Bool) -> Declaration.Traits {
    switch self {
    case .static, .class: .isStatic
    case .weak, .unowned: .isWeak
    case .private, .fileprivate: hasArguments ? [] : .isPrivate
    case .internal: hasArguments ? .hasInternalSetter : .isInternal
    case .package: hasArguments ? [] : .isPackage
    case .public: hasArguments ? [] : .isPublic
    case .open: [.isPublic, .isOpen]
    default: []
    }
  }
}
