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
  /// The FNV-1a hash in base 36. It is the same in every run, and tells contents apart. It is no defence against forgery.
  @inlinable package var fingerprint: String {
    let hash = reduce(0xCBF2_9CE4_8422_2325 as UInt64) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
    return String(hash, radix: 36)
  }
}
