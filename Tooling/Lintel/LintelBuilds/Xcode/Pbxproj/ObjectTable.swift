/// Finds the objects of a project.pbxproj by their ids.
///
/// A large project has 50,000, and a `Dictionary` of them takes longer to fill than the file takes to parse.
struct ObjectTable: Sendable {
  /// A hash table of the index of each object's key. A taken slot passes a key on to the next, and 0 is a free one.
  private var slots: [Int32]
  /// How many of a hash's bits choose a slot.
  private let bits: Int

  init(_ objects: PropertyValue?) {
    let count = objects?.pairs.count { _ in true } ?? 0
    bits = Int.bitWidth - (count * 2 + 1).leadingZeroBitCount
    slots = Array(repeating: 0, count: 1 << bits)
    guard let objects else { return }
    for (id, _) in objects.pairs {
      let slot = slot(of: id)
      slots[slot] = Int32(id.index)
    }
  }

  subscript(id: PropertyValue) -> PropertyValue? {
    let key = Int(slots[slot(of: id)])
    return key == 0 ? nil : id.value(at: key + 1)
  }

  /// The slot that has the id, or else the free one where it belongs.
  private func slot(of id: PropertyValue) -> Int {
    var slot = Int(id.hash >> (UInt64.bitWidth - bits))
    while slots[slot] != 0, !id.isSpelledLike(id.value(at: Int(slots[slot]))) {
      slot = (slot + 1) & (slots.count - 1)
    }
    return slot
  }
}
