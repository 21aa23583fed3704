// The words that are keywords only in some places, and names everywhere else.
extension FactReader {
  private static let getter: Name = "get"
  private static let accessors: NameSet = [
    "get", "set", "willSet", "didSet", "_read", "_modify",
  ]

  /// Whether a word that could also be a name is a keyword here, as in `required init`, `some View` or `() async`.
  ///
  /// Two words stand side by side in an expression only where the second continues it, as `as` does.
  func isKeywordHere(_ index: Int) -> Bool {
    let token = tokens[index]
    let followsParameters =
      tokens[index - 1].kind == .closeParenthesis && !token.startsLine
    if token.keyword == .async, followsParameters { return true }
    let next = tokens[index + 1]
    guard !next.startsLine else { return false }
    guard next.kind == .word || next.kind == .declaredWord else {
      return next.kind == .at
    }
    switch next.keyword {
    case .as, .is, .in, .else, .where, .default: return false
    case .case: return token.keyword == .indirect
    default: return true
    }
  }

  /// Passes over the word in the parentheses of `private(set)`.
  mutating func readModifierArgument(after modifier: Int) {
    guard tokens[modifier + 1].kind == .openParenthesis else { return }
    if tokens[modifier + 2].kind == .word { tokens[modifier + 2].kind = .declaredWord }
  }

  /// Passes over `get`, `set` and the other accessors in the braces of a property or subscript.
  mutating func readAccessors(in brace: Int) {
    guard tokens[brace].kind == .openBrace else { return }
    var cursor = brace + 1
    while true {
      cursor = afterAttributes(cursor)
      if tokens[cursor].keyword == .mutating || tokens[cursor].keyword == .nonmutating {
        cursor += 1
      }
      guard let end = accessorEnd(from: cursor) else { return }
      tokens[cursor].kind = .declaredWord
      cursor = end
    }
  }

  /// The index after the accessor that starts at this token. Nil if none does.
  private func accessorEnd(from start: Int) -> Int? {
    let word = tokens[start]
    guard word.kind == .word, Self.accessors.contains(word.name) else { return nil }
    var cursor = start + 1
    let hasParameter =
      tokens[cursor].kind == .openParenthesis && word.name != Self.getter
    if hasParameter { cursor = after(cursor) }
    while tokens[cursor].keyword.isEffect { cursor = afterEffect(cursor) }
    if tokens[cursor].kind == .openBrace { return after(cursor) }
    // The accessors of a protocol's requirement have no body.
    let isRequirement =
      tokens[cursor].kind == .closeBrace || tokens[cursor].kind == .word
    return isRequirement && !hasParameter ? cursor : nil
  }
}
