/// A summary of the names in a tree's nodes. It rules out most other names, with no search of the tree.
package struct NameFilter: Sendable {
  private static var wordCount: Int { 64 }

  /// Each name sets two bits in one of the words.
  private let words: [UInt64]

  package init(of tree: SyntaxTree) {
    words = Array(unsafeUninitializedCapacity: Self.wordCount) { words, count in
      words.initialize(repeating: 0)
      for node in tree.nodes.view { words[Self.word(for: node.name)] |= Self.bits(for: node.name) }
      count = Self.wordCount
    }
  }

  /// If it is false, no node has one of the names.
  package func mayContainAny(of names: NameSet) -> Bool {
    names.fingerprints.contains { fingerprint in
      let name = Name(fingerprint: fingerprint)
      return Self.bits(for: name) & ~words[Self.word(for: name)] == 0
    }
  }

  private static func word(for name: Name) -> Int { Int(truncatingIfNeeded: name.fingerprint &>> 58) }
  private static func bits(for name: Name) -> UInt64 { 1 &<< name.fingerprint | 1 &<< (name.fingerprint &>> 6) }
}
