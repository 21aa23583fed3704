/// A line and column, both from 1. Columns count Unicode scalars.
package struct Position: Equatable, Sendable {
  package let line: Int
  package let column: Int
}

/// Turns offsets into positions. It goes on from the last answer, so offsets in order cost one pass in all.
struct LineCounter {
  private var offset: Int = 0
  private var line: Int = 1
  private var column: Int = 1

  mutating func position(of target: Int, in bytes: Bytes) -> Position {
    if target < offset { self = LineCounter() }
    while offset < target {
      let chunk = bytes.chunk(at: offset)
      // Eight bytes are counted at once, unless one of them is a carriage return or is outside ASCII.
      let special = chunk & 0x8080_8080_8080_8080 | chunk.mask(equalTo: .carriageReturn)
      if offset + 8 <= target, special == 0 {
        let breaks = chunk.mask(equalTo: .lineFeed)
        line &+= breaks.maskedByteCount
        column = (breaks == 0 ? column : 1) &+ breaks.leadingZeroBitCount &>> 3
        offset &+= 8
        continue
      }
      let byte = bytes[offset]
      offset += 1
      if byte == .lineFeed || (byte == .carriageReturn && bytes[offset] != .lineFeed) {
        line += 1
        column = 1
      } else if byte & 0xC0 != 0x80 {
        column += 1
      }
    }
    return Position(line: line, column: column)
  }
}

extension SourceText {
  /// The position of each offset, in the order given.
  package func positions(of offsets: [Int]) -> [Position] {
    let start = Position(line: 1, column: 1)
    var positions = [Position](repeating: start, count: offsets.count)
    var counter = LineCounter()
    withBytes { bytes in
      for index in offsets.indices.sorted(by: { offsets[$0] < offsets[$1] }) {
        positions[index] = counter.position(of: offsets[index], in: bytes)
      }
    }
    return positions
  }

  /// How many lines it has. The last one needs no line break.
  package var lineCount: Int {
    withBytes { bytes in
      let endsInBreak = count == 0 || bytes[count - 1].isLineBreak
      return bytes.lineBreaks(in: 0..<count) + (endsInBreak ? 0 : 1)
    }
  }

  /// How many lines each range of offsets touches.
  package func lineCounts(of ranges: [Range<Int>]) -> [Int] {
    if ranges.count == 1 { return [withBytes { $0.lineBreaks(in: ranges[0]) } + 1] }
    let ends = positions(of: ranges.flatMap { [$0.lowerBound, $0.upperBound] })
    return ranges.indices.map { ends[2 * $0 + 1].line - ends[2 * $0].line + 1 }
  }

  /// The line of each offset. The offsets must be in order.
  package func lines(at offsets: [Int]) -> [Int] {
    withBytes { bytes in
      var line = 1
      var counted = 0
      return offsets.map { offset in
        line += bytes.lineBreaks(in: counted..<offset)
        counted = offset
        return line
      }
    }
  }

  /// The text of the line with this number, from 1. It is empty if there is no such line.
  package func text(ofLine number: Int) -> String {
    withBytes { bytes in
      var start = 0
      for _ in 1..<max(number, 1) where start < count {
        let end = bytes.lineEnd(from: start)
        start = end + (bytes.matches("\r\n", at: end) ? 2 : 1)
      }
      return start < count ? bytes.text(start..<bytes.lineEnd(from: start)) : ""
    }
  }
}

extension Bytes {
  /// How many lines end in the range. A carriage return ends one unless a line feed follows it.
  fileprivate func lineBreaks(in range: Range<Int>) -> Int {
    var breaks = 0
    var index = range.lowerBound
    while index < range.upperBound {
      let chunk = chunk(at: index)
      var ends = chunk.mask(equalTo: .lineFeed)
      let returns = chunk.mask(equalTo: .carriageReturn)
      if returns != 0 { ends |= returns & ~self.chunk(at: index &+ 1).mask(equalTo: .lineFeed) }
      let beyond = max(index &+ 8 &- range.upperBound, 0)
      breaks &+= (ends &<< UInt64(truncatingIfNeeded: beyond &* 8)).maskedByteCount
      index &+= 8
    }
    return breaks
  }
}
