/// The bytes of a build file, with what an edit has to know about its lines.
struct SourceBytes {
  typealias Splice = (range: Range<Int>, text: String)

  private(set) var bytes: [UInt8]

  init(_ text: String) { bytes = Array(text.utf8) }

  var text: String { String(decoding: bytes, as: UTF8.self) }

  subscript(range: Range<Int>) -> String { String(decoding: bytes[range], as: UTF8.self) }

  func lineStart(_ offset: Int) -> Int {
    bytes[..<offset].lastIndex(of: .newline).map { $0 + 1 } ?? 0
  }

  func lineEnd(_ offset: Int) -> Int {
    bytes[offset...].firstIndex(of: .newline) ?? bytes.count
  }

  func skippingSpaces(from offset: Int) -> Int {
    bytes[offset...].firstIndex { !$0.isSpaceOrTab } ?? bytes.count
  }

  /// The indentation of the line that holds the offset.
  func indent(at offset: Int) -> String {
    let start = lineStart(offset)
    return self[start..<skippingSpaces(from: start)]
  }

  func startsLine(_ offset: Int) -> Bool { skippingSpaces(from: lineStart(offset)) == offset }

  func endsLine(_ offset: Int) -> Bool { skippingSpaces(from: offset) == lineEnd(offset) }

  func insertion(of text: String, at offset: Int) -> Splice { (offset..<offset, text) }

  /// Removes the range and the spaces after it, or its whole lines if nothing else is on them.
  func removal(of range: Range<Int>) -> Splice {
    guard startsLine(range.lowerBound), endsLine(range.upperBound) else {
      return (range.lowerBound..<skippingSpaces(from: range.upperBound), "")
    }
    let end = min(lineEnd(range.upperBound) + 1, bytes.count)
    return (lineStart(range.lowerBound)..<end, "")
  }

  /// Removals may overlap, and insertions at one place keep their order.
  mutating func apply(_ splices: [Splice]) {
    var result: [UInt8] = []
    var done = 0
    for splice in splices.sorted(by: { $0.range.lowerBound < $1.range.lowerBound }) {
      result += bytes[done..<max(done, splice.range.lowerBound)]
      result += splice.text.utf8
      done = max(done, splice.range.upperBound)
    }
    bytes = result + bytes[done...]
  }
}
