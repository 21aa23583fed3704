extension Sequence where Element: Hashable {
  /// The elements in their order, each once.
  @inlinable package func unique() -> [Element] {
    var seen: Set<Element> = []
    return filter { seen.insert($0).inserted }
  }
}

extension Sequence {
  @inlinable package func sorted<Key: Comparable>(on key: (Element) -> Key) -> [Element] {
    sorted { key($0) < key($1) }
  }
}

extension [UInt8] {
  /// Whether these bytes contain the text. It is many times faster than `firstRange(of:)`.
  package func mentions(_ text: String) -> Bool {
    let wanted = Array(text.utf8)
    guard let first = wanted.first else { return true }
    guard count >= wanted.count else { return false }
    return (0...count - wanted.count).contains { start in
      self[start] == first && self[start...].starts(with: wanted)
    }
  }
}
