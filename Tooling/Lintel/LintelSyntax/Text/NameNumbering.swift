/// Gives each name a number, in order of insertion. A fingerprint is already a hash, so it is not hashed again.
@usableFromInline
package struct NameNumbering: Sendable {
  @usableFromInline package internal(set) var names: [Name] = []
  /// Each name's number, or -1 in a free slot. At most half of the slots are taken.
  @usableFromInline var slots: [Int32]

  package init(expecting count: Int) {
    let bitCount = Int.bitWidth - max(count, 8).leadingZeroBitCount
    slots = Array(repeating: -1, count: 2 << bitCount)
    names.reserveCapacity(count)
  }

  @inlinable @inline(__always)
  package func number(of name: Name) -> Int? {
    let number = slots[slot(for: name)]
    return number < 0 ? nil : Int(number)
  }

  /// The name's number. A new name gets the next one.
  @inlinable @inline(__always)
  package mutating func insert(_ name: Name) -> Int {
    let slot = slot(for: name)
    if slots[slot] >= 0 { return Int(slots[slot]) }
    slots[slot] = Int32(truncatingIfNeeded: names.count)
    names.append(name)
    if names.count &* 2 > slots.count { grow() }
    return names.count &- 1
  }

  @inlinable @inline(__always)
  func slot(for name: Name) -> Int {
    let mask = slots.count &- 1
    var slot = Int(truncatingIfNeeded: name.fingerprint) & mask
    while slots[slot] >= 0, names[Int(slots[slot])] != name {
      slot = (slot &+ 1) & mask
    }
    return slot
  }

  @usableFromInline
  mutating func grow() {
    slots = Array(repeating: -1, count: slots.count * 2)
    for (number, name) in names.enumerated() {
      slots[slot(for: name)] = Int32(number)
    }
  }
}
