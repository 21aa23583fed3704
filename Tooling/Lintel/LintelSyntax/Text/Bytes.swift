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

  @inline(__always)
  private func block(at index: Int) -> SIMD16<UInt8> {
    UnsafeRawPointer(base + index).loadUnaligned(as: SIMD16<UInt8>.self)
  }

  func text(_ range: Range<Int>) -> String {
    let buffer = UnsafeBufferPointer(start: base + range.lowerBound, count: range.count)
    return String(decoding: buffer, as: UTF8.self)
  }

  /// The index of the next occurrence of a needle of two to eight bytes, or nil.
  @inline(__always)
  func find(_ needle: StaticString, from start: Int) -> Int? {
    // Sixteen places at a time are tried for the needle's first two bytes and its last, which beats `memmem`.
    let last = needle.utf8CodeUnitCount - 1
    let firstByte = SIMD16<UInt8>(repeating: needle.utf8Start[0])
    let secondByte = SIMD16<UInt8>(repeating: needle.utf8Start[1])
    let lastByte = SIMD16<UInt8>(repeating: needle.utf8Start[last])
    var index = start
    while index < count {
      let starts = (block(at: index) .== firstByte) .& (block(at: index &+ 1) .== secondByte)
      let hits = starts .& (block(at: index &+ last) .== lastByte)
      let halves = unsafeBitCast(hits, to: (UInt64, UInt64).self)
      if halves.0 | halves.1 != 0 {
        for hit in index..<index + 16 where matches(needle, at: hit) { return hit }
      }
      index &+= 16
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
      let breaks = chunk.mask(equalTo: .lineFeed) | chunk.mask(equalTo: .carriageReturn)
      if breaks != 0 { return index + breaks.trailingZeroBitCount / 8 }
      index += 8
    }
    return count
  }

  /// The first index from `start` on that holds no ASCII letter, digit, `_` or `$`.
  @inline(__always)
  func asciiWordEnd(from start: Int) -> Int {
    var index = start
    while true {
      let chunk = chunk(at: index)
      let letters = (chunk | 0x2020_2020_2020_2020).mask(inRange: 0x61...0x7A)
      let digits = chunk.mask(inRange: 0x30...0x39)
      let underscoresAndDollars = chunk.mask(equalTo: 0x5F) | chunk.mask(equalTo: 0x24)
      let words = letters | digits | underscoresAndDollars
      let length = (~words & 0x8080_8080_8080_8080).trailingZeroBitCount &>> 3
      index &+= length
      if length < 8 { return index }
    }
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
  /// The top bit of each byte that equals `byte`.
  @inline(__always)
  func mask(equalTo byte: UInt8) -> UInt64 {
    let difference = self ^ (UInt64(byte) &* 0x0101_0101_0101_0101)
    let low: UInt64 = 0x7F7F_7F7F_7F7F_7F7F
    return ~(((difference & low) &+ low) | difference | low)
  }

  /// How many bytes of a mask have their top bit set.
  @inline(__always)
  var maskedByteCount: Int {
    Int(truncatingIfNeeded: ((self &>> 7) &* 0x0101_0101_0101_0101) &>> 56)
  }

  /// The top bit of each byte in a range of ASCII.
  @inline(__always)
  func mask(inRange range: ClosedRange<UInt64>) -> UInt64 {
    let low: UInt64 = self & 0x7F7F_7F7F_7F7F_7F7F
    let each: UInt64 = 0x0101_0101_0101_0101
    let isAtLeast = low &+ (0x80 &- range.lowerBound) &* each
    let isAbove = low &+ (0x7F &- range.upperBound) &* each
    return isAtLeast & ~isAbove & ~self & 0x8080_8080_8080_8080
  }
}
