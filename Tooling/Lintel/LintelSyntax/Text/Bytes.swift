#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

/// Unchecked access to a `SourceText`, and the only unsafe code in this module. An index may be up to
/// `SourceText.padding` past the end, where every byte is zero.
struct Bytes {
  private let base: UnsafePointer<UInt8>
  let count: Int

  init(padded buffer: UnsafeRawBufferPointer) {
    guard let start = buffer.baseAddress else { preconditionFailure("The padding is never empty.") }
    base = start.assumingMemoryBound(to: UInt8.self)
    count = buffer.count - SourceText.padding
  }

  subscript(index: Int) -> UInt8 {
    @inline(__always) get { base[index] }
  }

  /// The eight bytes from `index` on, with the first in the lowest bits.
  @inline(__always)
  func chunk(at index: Int) -> UInt64 {
    UInt64(littleEndian: UnsafeRawPointer(base + index).loadUnaligned(as: UInt64.self))
  }

  func text(_ range: Range<Int>) -> String {
    String(decoding: UnsafeBufferPointer(start: base + range.lowerBound, count: range.count), as: UTF8.self)
  }

  /// Where `needle` next stands, or nil.
  func find(_ needle: StaticString, from start: Int) -> Int? {
    // It looks for the second byte, which is the rarer one in `import`. That beats a search for the whole needle.
    var index = start
    while index < count, let hit = memchr(base + index + 1, Int32(needle.utf8Start[1]), count - index) {
      index = UnsafeRawPointer(base).distance(to: hit)
      if matches(needle, at: index - 1) { return index - 1 }
    }
    return nil
  }

  @inline(__always)
  func matches(_ text: StaticString, at index: Int) -> Bool {
    memcmp(base + index, text.utf8Start, text.utf8CodeUnitCount) == 0
  }

  /// The first index from `start` on that holds a line break, or the end.
  func lineEnd(from start: Int) -> Int {
    var index = start
    while index < count {
      let chunk = chunk(at: index)
      let breaks = chunk.flagging(.lineFeed) | chunk.flagging(.carriageReturn)
      if breaks != 0 { return index + breaks.trailingZeroBitCount / 8 }
      index += 8
    }
    return count
  }

  /// The scalar that starts at `index` with its length, or nil where the bytes are not UTF-8.
  func scalar(at index: Int) -> (value: UInt32, length: Int)? {
    let lead = self[index]
    let length = (~lead).leadingZeroBitCount
    guard (2...4).contains(length) else { return length == 0 ? (UInt32(lead), 1) : nil }
    var value = UInt32(lead) & (0x7F >> UInt32(length))
    for offset in 1..<length {
      guard self[index + offset] & 0xC0 == 0x80 else { return nil }
      value = value << 6 | UInt32(self[index + offset] & 0x3F)
    }
    return (value, length)
  }
}

extension UInt64 {
  /// The top bit of the first byte that equals `byte`, or zero if none does. Later bytes may be flagged as well.
  @inline(__always)
  func flagging(_ byte: UInt8) -> UInt64 {
    let difference = self ^ (UInt64(byte) &* 0x0101_0101_0101_0101)
    return (difference &- 0x0101_0101_0101_0101) & ~difference & 0x8080_8080_8080_8080
  }
}
