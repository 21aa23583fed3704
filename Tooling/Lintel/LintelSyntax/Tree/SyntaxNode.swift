/// One node of a `SyntaxTree`. Its children follow it in the tree's list of nodes.
@usableFromInline
package struct SyntaxNode: Sendable {
  /// The most nodes that `size` can count.
  static let largestSize: Int = 1 << 24 - 1

  /// What is written, such as an identifier, a label or an operator. It is `.absent` where nothing is.
  @usableFromInline package var name: Name
  /// Where the node starts in the source. For a node with a name, where that name starts.
  @usableFromInline package let start: UInt32
  /// From the lowest bit: seven bits for the kind, one for the flag, and the size.
  @usableFromInline var bits: UInt32

  @inline(__always)
  init(_ kind: SyntaxKind, name: Name, start: UInt32, flag: Bool) {
    self.name = name
    self.start = start
    bits = UInt32(kind.rank) | (flag ? 0x80 : 0) | 0x100
  }

  @inlinable @inline(__always)
  package var kind: SyntaxKind {
    unsafeBitCast(UInt8(truncatingIfNeeded: bits) & 0x7F, to: SyntaxKind.self)
  }

  /// How many nodes it is made of, itself included.
  @inlinable @inline(__always)
  package var size: Int { Int(truncatingIfNeeded: bits &>> 8) }

  /// For a name, whether it starts with a capital letter. `SyntaxKind` says what it means for other nodes.
  @inlinable @inline(__always)
  package var flag: Bool { bits & 0x80 != 0 }

  /// A number that some kinds of node have in place of a name.
  @inlinable @inline(__always)
  package var number: Int { Int(truncatingIfNeeded: name.fingerprint) }

  @inlinable @inline(__always)
  package var offset: Int { Int(truncatingIfNeeded: start) }

  /// The source of a node whose `number` is the offset of its end.
  package var span: Range<Int> { offset..<max(number, offset) }

  @inline(__always)
  mutating func setSize(_ size: Int) {
    bits = bits & 0xFF | UInt32(truncatingIfNeeded: min(size, Self.largestSize)) &<< 8
  }

  @inline(__always)
  mutating func setNumber(_ number: Int) {
    name = Name(fingerprint: UInt64(truncatingIfNeeded: number))
  }

  mutating func setFlag() { bits |= 0x80 }
}

/// The indices of the nodes that are side by side in a range of a tree.
@usableFromInline
package struct SiblingNodes: Sequence, IteratorProtocol {
  @usableFromInline let nodes: UncheckedView<SyntaxNode>
  @usableFromInline var position: Int
  @usableFromInline let end: Int

  @inlinable @inline(__always)
  init(nodes: UncheckedView<SyntaxNode>, position: Int, end: Int) {
    self.nodes = nodes
    self.position = position
    self.end = end
  }

  @inlinable @inline(__always)
  package mutating func next() -> Int? {
    guard position < end else { return nil }
    let current = position
    position &+= nodes[current].size
    return current
  }
}

extension UncheckedView<SyntaxNode> {
  /// The index after the node and all that is inside it.
  @inlinable @inline(__always)
  package func end(of node: Int) -> Int { node &+ self[node].size }

  @inlinable @inline(__always)
  package func children(of node: Int) -> SiblingNodes {
    SiblingNodes(nodes: self, position: node &+ 1, end: end(of: node))
  }

  @inlinable @inline(__always)
  package func child(_ kind: SyntaxKind, of node: Int) -> Int? {
    for child in children(of: node) where self[child].kind == kind { return child }
    return nil
  }
}
