/// One Swift file, parsed. Any bytes give a tree, and every `#if` branch is part of it.
package final class SyntaxTree: Sendable {
  /// A name that the parser could not place, in malformed or very deeply nested code.
  package struct StrayName: Sendable {
    package let name: Name
    package let offset: Int
    /// The index of the declaration that it is in.
    package let declaration: Int
  }

  package let source: SourceText
  /// In source order, each before its children. Node 0 is the file.
  package let nodes: FixedList<SyntaxNode>
  /// In source order, each before those inside it. Declaration 0 is the file.
  package let declarations: FixedList<DeclarationSyntax>
  package let imports: [Import]
  package let strayNames: [StrayName]
  /// The offsets from each outermost `#if` to its `#endif`.
  package let conditionalBlocks: [Range<Int>]

  package init(_ source: SourceText) {
    self.source = source
    (nodes, declarations, imports, strayNames, conditionalBlocks) = source.withBytes { bytes in
      let lexer = Lexer(reading: bytes, upTo: bytes.count)
      var parser = Parser(bytes: bytes, tokens: lexer.tokens.view, conditionalBlocks: lexer.conditionalBlocks)
      parser.readFile()
      let nodes = FixedList(parser.nodes)
      let declarations = FixedList(parser.declarations)
      return (nodes, declarations, parser.readImports(), parser.strayNames, lexer.conditionalBlocks)
    }
  }

  /// Whether the offset is inside an `#if` block.
  package func isConditional(_ offset: Int) -> Bool { conditionalBlocks.anyContains(offset) }

  /// The indices of a node's children.
  package func children(of node: Int) -> [Int] { Array(nodes.view.children(of: node)) }

  /// The index of the node's first child of a kind.
  package func child(_ kind: SyntaxKind, of node: Int) -> Int? { nodes.view.child(kind, of: node) }

  /// The indices of the declarations that are directly inside the one at this index.
  package func members(of declaration: Int) -> [Int] {
    var members: [Int] = []
    var index = declaration + 1
    while index < declarations[declaration].descendantsEnd {
      members.append(index)
      index = Int(declarations[index].descendantsEnd)
    }
    return members
  }

  /// The names of a declaration's attributes, without the `@`.
  package func attributes(of declaration: DeclarationSyntax) -> [Name] {
    children(of: Int(declaration.node)).compactMap { child in
      let node = nodes[child]
      return node.kind == .attribute || node.kind == .builtinAttribute ? node.name : nil
    }
  }

  /// The word or operator that starts at this offset.
  package func spelling(at offset: Int) -> String {
    source.withBytes { $0.text(offset..<$0.nameEnd(from: offset)) }
  }

  /// Whether the word that starts at this offset has this ending. It makes no string.
  package func spelling(at offset: Int, endsWith suffix: StaticString) -> Bool {
    source.withBytes { bytes in
      let start = bytes.nameEnd(from: offset) - suffix.utf8CodeUnitCount
      return start >= offset && bytes.matches(suffix, at: start)
    }
  }
}

extension [Range<Int>] {
  /// Whether one of the ranges holds the offset. They must be in order, and must not overlap.
  func anyContains(_ offset: Int) -> Bool {
    let index = partitionPoint { $0.upperBound <= offset }
    return index < count && self[index].contains(offset)
  }
}

extension Bytes {
  /// The end of the word or operator that starts at this offset.
  fileprivate func nameEnd(from start: Int) -> Int {
    let isEscaped = start > 0 && self[start - 1] == "`"
    let isWord = role(at: start)?.role == .word
    var end = isWord ? asciiWordEnd(from: start) : start
    while let (role, length) = role(at: end), end < count {
      let continues = isEscaped ? self[end] != "`" && !self[end].isLineBreak : role == (isWord ? .word : .operation)
      let isDot = self[end] == "." && self[start] == "."
      guard continues || isDot else { break }
      end += length
    }
    // In `func ==<T>`, the last character opens the generic parameters.
    let opensGenerics = !isWord && end > start + 1 && self[end - 1] == "<" && self[end].isUppercase
    return opensGenerics ? end - 1 : end
  }

  private func role(at index: Int) -> (role: ScalarRole, length: Int)? {
    let byte = self[index]
    guard byte >= 0x80 else { return (byte.isWordByte ? .word : byte.isOperatorByte ? .operation : .blank, 1) }
    return scalar(at: index).map { (ScalarRole($0.value), $0.length) }
  }
}
