@testable import LintelSyntax

extension SyntaxTree {
  private static let wordsThatNameNothing: NameSet = [
    "Type", "Protocol", "consume", "copy", "unsafe", "discard", "yield", "unknown",
  ]

  /// The names in the source that may mean a declaration, and are in no node, declaration or stray name.
  var lostNames: [String] {
    var placed = Set(nodes.filter { $0.name != .absent }.map(\.offset))
    placed.formUnion(declarations.map { Int($0.nameStart) })
    placed.formUnion(strayNames.map(\.offset))
    let tokens = source.withBytes { bytes in
      let lexer = Lexer(reading: bytes, upTo: bytes.count)
      return Array(lexer.tokens.view)
    }
    var lost: [String] = []
    var index = 1
    while tokens[index].kind != .end {
      let token = tokens[index]
      let isPlaced = placed.contains(token.offset) || imports.contains { $0.span.contains(token.offset) }
      if !isPlaced, Self.mayMeanDeclaration(at: index, in: tokens) { lost.append(spelling(at: token.offset)) }
      // The arguments of `@available`, `#available` and `private(set)` are words of the language.
      let isBuiltIn =
        tokens[index - 1].kind == .at && !nodes.contains { $0.offset == token.offset && $0.kind == .namedType }
      let takesWords = isBuiltIn || token.kind == .poundWord || token.keyword.isModifier
      index = takesWords && tokens[index + 1].kind == .openParenthesis ? tokens[index + 1].partner + 1 : index + 1
    }
    return lost
  }

  private static func mayMeanDeclaration(at index: Int, in tokens: [Token]) -> Bool {
    let token = tokens[index]
    guard token.isName, token.keyword == .none, token.byte != "_", token.byte != "$",
      !wordsThatNameNothing.contains(token.name)
    else {
      return false
    }
    let before = tokens[index - 1].keyword
    let isJumpTarget = before == .break || before == .continue
    let isLabel =
      tokens[index + 1].kind == .colon || (tokens[index + 1].kind == .word && tokens[index + 2].kind == .colon)
    return !isJumpTarget && !isLabel && !isPrimaryAssociatedType(at: index, in: tokens)
  }

  private static func isPrimaryAssociatedType(at index: Int, in tokens: [Token]) -> Bool {
    guard let open = tokens[..<index].lastIndex(where: { $0.kind != .word && $0.kind != .comma }) else { return false }
    return tokens[open].isSymbol("<") && tokens[..<open].suffix(2).contains { $0.keyword == .protocol }
  }
}
