/// A name as a 64-bit fingerprint of its spelling, so that comparing names never touches the text.
@usableFromInline
package struct Name: Hashable, Sendable, ExpressibleByStringLiteral {
  @usableFromInline package let fingerprint: UInt64

  /// No name at all.
  @inlinable package static var absent: Name { Name(fingerprint: 0) }

  package init(_ text: String) {
    self = SourceText(text).withBytes { Name($0, from: 0, to: $0.count) }
  }

  @usableFromInline
  package init(stringLiteral text: String) { self.init(text) }

  @inline(__always)
  init(_ bytes: Bytes, from start: Int, to end: Int) {
    var state = UInt64(truncatingIfNeeded: end &- start)
    var index = start
    while end &- index > 8 {
      state = Self.mix(state, bytes.chunk(at: index))
      index &+= 8
    }
    let unused = UInt64(truncatingIfNeeded: 64 &- 8 &* (end &- index))
    fingerprint = Self.mix(state, bytes.chunk(at: index) &<< unused)
  }

  @inlinable package init(fingerprint: UInt64) { self.fingerprint = fingerprint }

  /// The names in a text that separates them with spaces and line breaks.
  package static func list(_ text: String) -> [Name] {
    SourceText(text).withBytes { bytes in
      var names: [Name] = []
      var start = 0
      for end in 0...bytes.count where bytes[end] <= 0x20 {
        if end > start { names.append(Name(bytes, from: start, to: end)) }
        start = end + 1
      }
      return names
    }
  }

  @inlinable @inline(__always)
  package static func == (left: Name, right: Name) -> Bool { left.fingerprint == right.fingerprint }

  @inline(__always)
  private static func mix(_ state: UInt64, _ chunk: UInt64) -> UInt64 {
    let factor = state ^ 0xE703_7ED1_A0B4_28DB
    let product = (chunk ^ 0xA076_1D64_78BD_642F).multipliedFullWidth(by: factor)
    return product.high ^ product.low
  }
}
