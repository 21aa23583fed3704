import LintelSyntax

/// A dictionary by name, of a fixed capacity. A fingerprint is already a hash, so it is not hashed again.
struct NameDictionary<Value> {
  struct Slot {
    var name: Name
    var value: Value
  }

  let slots: UncheckedArray<Slot>

  /// - Parameter empty: The value of every name that has been given none.
  init(capacity: Int, empty: Value, in memory: MemoryPool) {
    let bitCount = Int.bitWidth - (capacity + capacity / 4 + 4).leadingZeroBitCount
    slots = memory.array(repeating: Slot(name: .absent, value: empty), count: 1 << bitCount)
  }

  @inline(__always)
  subscript(name: Name) -> Value {
    get { slots[slot(for: name)].value }
    nonmutating set { slots[insert(name)].value = newValue }
  }

  /// The index of the name's slot. The name must not be `.absent`.
  @inline(__always)
  func insert(_ name: Name) -> Int {
    let slot = slot(for: name)
    slots[slot].name = name
    return slot
  }

  @inline(__always)
  private func slot(for name: Name) -> Int {
    let mask = slots.count &- 1
    var slot = Int(truncatingIfNeeded: name.fingerprint) & mask
    while slots[slot].name != name, slots[slot].name != .absent { slot = (slot &+ 1) & mask }
    return slot
  }
}
