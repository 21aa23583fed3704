extension FactReader {
  /// Generic types that hold their arguments as plainly as `[T]` and `T?` do.
  private static let containers: NameSet = [
    "Optional", "Array", "ArraySlice", "ContiguousArray", "Deque",
    "Set", "OrderedSet", "Dictionary", "OrderedDictionary", "KeyValuePairs",
    "Range", "ClosedRange", "Collection", "Sequence",
  ]

  /// Records the types that the type at `start` holds, and finds the index after it.
  mutating func readType(at start: Int) -> (uses: Range<Int32>, end: Int) {
    let end = typeEnd(from: start)
    return (readTypeUses(in: start..<end), end)
  }

  func typeEnd(from start: Int) -> Int {
    var cursor = start
    while true {
      cursor = afterAttributes(cursor)
      while tokens[cursor].isSymbol("~") || isSpecifier(at: cursor) {
        cursor = afterAttributes(cursor + 1)
      }
      let first = tokens[cursor]
      if first.isName {
        cursor = afterGenerics(cursor + 1)
      } else if first.kind == .openParenthesis || first.kind == .openBracket {
        cursor = after(cursor)
      } else {
        return cursor
      }
      cursor = afterSuffixes(cursor)
      let next = tokens[cursor]
      let continuesType = next.kind == .dot || next.kind == .arrow || next.isSymbol("&")
      guard continuesType else { return cursor }
      cursor += 1
    }
  }

  /// The index after `<…>` if a generic list starts at `open`, and otherwise `open`.
  func afterGenerics(_ open: Int) -> Int {
    guard tokens[open].isSymbol("<") else { return open }
    var cursor = open
    var depth = 0
    for _ in 0..<Self.lookAheadLimit {
      let token = tokens[cursor]
      if token.isBoundary || token.kind == .openBrace || token.kind == .assign { break }
      depth += token.isSymbol("<") ? 1 : token.isSymbol(">") ? -1 : 0
      cursor = after(cursor)
      if depth == 0 { return cursor }
    }
    return open
  }

  /// Like `after`, but a name takes its generic arguments along, so that their commas separate nothing.
  @inline(__always)
  func afterOperand(_ index: Int) -> Int {
    let mayBeGeneric = tokens[index].kind == .word && !tokens[index + 1].followsSpace
    return mayBeGeneric ? afterGenerics(index + 1) : after(index)
  }

  /// The index of the comma that ends the list item at `start`. If there is none, an index at or after `end`.
  @inline(__always)
  func nextComma(from start: Int, before end: Int) -> Int {
    var cursor = start
    while cursor < end, tokens[cursor].kind != .comma { cursor = afterOperand(cursor) }
    return cursor
  }

  /// The index after `async`, `throws` or `throws(Failure)`.
  @inline(__always)
  func afterEffect(_ index: Int) -> Int {
    tokens[index + 1].kind == .openParenthesis ? after(index + 1) : index + 1
  }

  func afterAttributes(_ start: Int) -> Int {
    var cursor = start
    while tokens[cursor].kind == .at, tokens[cursor + 1].kind == .word {
      cursor = afterGenerics(cursor + 2)
      let next = tokens[cursor]
      if next.kind == .openParenthesis, !next.followsSpace { cursor = after(cursor) }
    }
    return cursor
  }

  private func isSpecifier(at index: Int) -> Bool {
    guard tokens[index].keyword.isTypeSpecifier else { return false }
    let next = tokens[index + 1]
    return next.followsSpace && !next.startsLine
  }

  /// Skips `?`, `!`, `...` and the effects of a function type.
  private func afterSuffixes(_ start: Int) -> Int {
    var cursor = start
    while true {
      let token = tokens[cursor]
      let isSuffix = token.isSymbol("?") || token.isSymbol("!") || token.isSymbol(".")
      if isSuffix, !token.followsSpace {
        cursor += 1
      } else if token.keyword.isEffect, !tokens[cursor + 1].keyword.isIntroducer {
        cursor = afterEffect(cursor)
      } else {
        return cursor
      }
    }
  }

  mutating func readTypeUses(in range: Range<Int>) -> Range<Int32> {
    let first = typeUses.count
    // The tokens before this index are inside a tuple or a generic type that is no container.
    var wrappedEnd = 0
    for index in range.prefix(Self.lookAheadLimit) {
      let token = tokens[index]
      if token.kind == .arrow {
        typeUses.removeLast(typeUses.count - first)
        break
      }
      if token.kind == .openParenthesis, isTuple(at: index) {
        wrappedEnd = max(wrappedEnd, token.partner)
      }
      guard token.isName, !token.keyword.isTypeSpecifier else { continue }
      guard tokens[index - 1].kind != .at else { continue }
      let next = tokens[index + 1]
      let isLabel = next.kind == .colon && token.flags.contains(.inParentheses)
      if index + 1 < range.upperBound, next.kind == .dot || isLabel { continue }
      let isWrapped = index < wrappedEnd
      typeUses.append(TypeUse(identifier: Identifier(token), isWrapped: isWrapped))
      if next.isSymbol("<"), !Self.containers.contains(token.name) {
        wrappedEnd = max(wrappedEnd, afterGenerics(index + 1))
      }
    }
    return Int32(first)..<Int32(typeUses.count)
  }

  private func isTuple(at open: Int) -> Bool {
    let firstItemEnd = nextComma(from: open + 1, before: tokens[open].partner)
    return tokens[firstItemEnd].kind == .comma
  }
}
