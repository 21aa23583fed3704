// Imports are found by their keyword, apart from the tree. So no mistake in the code around one can hide it, and a
// plain check need not parse anything else.
extension Parser {
  private static let testableAttribute: Name = "testable"
  private static let exportedAttribute: Name = "_exported"

  /// Every import of the file.
  func readImports() -> [Import] {
    var imports: [Import] = []
    var lines = LineCounter()
    for keyword in tokens.indices where tokens[keyword].keyword == .import {
      guard let path = importPath(after: keyword) else { continue }
      let module = tokens[path.lowerBound]
      let isScoped = path.lowerBound > keyword + 1 && path.count > 1
      var found = Import(
        module: bytes.text(module.offset..<module.offset + Int(module.extent)),
        position: lines.position(of: tokens[keyword].offset, in: bytes),
        member: isScoped ? tokens[path.lowerBound + 2].name : .absent)
      let start = readPrefix(before: keyword, into: &found)
      found.span = tokens[start].offset..<end(of: path.upperBound - 1)
      imports.append(found)
    }
    return imports
  }

  mutating func skipImport(at keyword: Int) {
    guard let path = importPath(after: keyword) else { return skipStrays(upTo: keyword + 1) }
    cursor = path.upperBound
  }

  /// The indices of the tokens of `Cards` or `Cards.Card`. Nil if the keyword is a label, as in `run(import name: Int)`.
  private func importPath(after keyword: Int) -> Range<Int>? {
    var first = keyword + 1
    switch token(at: first).keyword {
    case .typealias, .struct, .class, .enum, .protocol, .let, .var, .func: first += 1
    default: break
    }
    guard token(at: first).isName, token(at: first + 1).kind != .colon else { return nil }
    var end = first + 1
    while token(at: end).kind == .dot, token(at: end + 1).kind == .word { end += 2 }
    return first..<end
  }

  /// Reads an import's attributes and access level backwards, and returns the index of the first.
  private func readPrefix(before keyword: Int, into found: inout Import) -> Int {
    var start = keyword
    while keyword - start < Self.lookAheadLimit {
      let last = tokens[start - 1]
      let index = last.kind == .closeParenthesis ? last.partner - 1 : start - 1
      let word = tokens[index]
      guard word.kind == .word else { break }
      if tokens[index - 1].kind == .at {
        if word.name == Self.testableAttribute { found.isTestable = true }
        if word.name == Self.exportedAttribute { found.isExported = true }
        start = index - 1
      } else if last.keyword.accessLevel != nil, last.keyword != .open, tokens[index - 1].kind != .assign {
        if last.keyword == .public { found.isPublic = true }
        start = index
      } else {
        break
      }
    }
    return start
  }
}
