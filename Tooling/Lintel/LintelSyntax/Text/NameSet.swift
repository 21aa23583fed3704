/// A set of names that rejects almost every other name with one bit test.
@usableFromInline
package struct NameSet: Sendable, ExpressibleByArrayLiteral {
  /// The fingerprints of the names, sorted.
  let fingerprints: [UInt64]
  /// One bit is set for each name. Its fingerprint's top four bits choose the word, and its lowest six the bit.
  @usableFromInline let bloomFilter: SIMD16<UInt64>

  package init(_ names: [Name]) {
    fingerprints = names.map(\.fingerprint).sorted()
    var filter = SIMD16<UInt64>.zero
    for fingerprint in fingerprints {
      filter[Int(fingerprint >> 60)] |= 1 &<< fingerprint
    }
    bloomFilter = filter
  }

  @usableFromInline
  package init(arrayLiteral names: Name...) { self.init(names) }

  package var names: [Name] { fingerprints.map(Name.init(fingerprint:)) }

  package var isEmpty: Bool { fingerprints.isEmpty }

  @inlinable @inline(__always)
  package func contains(_ name: Name) -> Bool {
    let word = bloomFilter[Int(name.fingerprint >> 60)]
    let mayContain = word &>> name.fingerprint & 1 != 0
    return mayContain && search(name.fingerprint)
  }

  @usableFromInline
  func search(_ fingerprint: UInt64) -> Bool {
    var low = 0
    var high = fingerprints.count
    while low < high {
      let middle = (low + high) / 2
      if fingerprints[middle] == fingerprint { return true }
      if fingerprints[middle] < fingerprint { low = middle + 1 } else { high = middle }
    }
    return false
  }
}
