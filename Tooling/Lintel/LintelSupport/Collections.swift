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

extension Sequence<UInt8> {
  /// The FNV-1a hash. It is the same in every run, and tells contents apart. It is no defence against forgery.
  @inlinable package var stableHash: UInt64 { reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 } }

  /// The stable hash as a short text, which can be part of a file's name.
  @inlinable package var fingerprint: String { String(stableHash, radix: 36) }
}

extension [UInt8] {
  /// Whether these bytes hold the text. It is many times faster than `firstRange(of:)`.
  package func mentions(_ text: String) -> Bool {
    let wanted = Array(text.utf8)
    guard let first = wanted.first, count >= wanted.count else { return wanted.isEmpty }
    return (0...count - wanted.count).contains { self[$0] == first && self[$0...].starts(with: wanted) }
  }
}
