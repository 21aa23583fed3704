/// Finds the objects of a project.pbxproj by their ids.
///
/// A large project has 50,000, and a `Dictionary` of them takes longer to fill than the file takes to parse.
struct ObjectTable: Sendable {
  private struct Slot {
    /// Part of the id's hash, which spares a look at the text of nearly every other id.
    var tag: UInt32 = 0
    /// The index of the object's key, or 0 in a free slot.
    var key: Int32 = 0
  }

  /// A hash table, in which a taken slot passes an id on to the next. Its size is a power of two.
  private var slots: [Slot]

  init(_ objects: PropertyValue?) {
    let ids = objects?.pairs.map { Slot(tag: Self.tag(of: $0.key), key: Int32($0.key.index)) } ?? []
    let bits = Int.bitWidth - (ids.count * 3 / 2 + 1).leadingZeroBitCount
    slots = Array(repeating: Slot(), count: 1 << bits)
    guard let objects else { return }
    for id in ids {
      let position = position(of: objects.value(at: Int(id.key)), tag: id.tag)
      slots[position] = id
    }
  }

  subscript(id: PropertyValue) -> PropertyValue? {
    let key = Int(slots[position(of: id, tag: Self.tag(of: id))].key)
    return key == 0 ? nil : id.value(at: key + 1)
  }

  private static func tag(of id: PropertyValue) -> UInt32 { UInt32(id.hash >> 32) }

  /// The slot that has the id, or else the free one where it belongs.
  @inline(__always)
  private func position(of id: PropertyValue, tag: UInt32) -> Int {
    var position = Int((UInt64(tag) * UInt64(slots.count)) >> 32)
    while true {
      let slot = slots[position]
      if slot.key == 0 { return position }
      if slot.tag == tag, id.isSpelledLike(id.value(at: Int(slot.key))) { return position }
      position = (position + 1) & (slots.count - 1)
    }
  }
}
