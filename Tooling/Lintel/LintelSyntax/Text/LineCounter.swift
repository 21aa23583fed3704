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
        let breakCount = ((breaks &>> 7) &* 0x0101_0101_0101_0101) &>> 56
        line &+= Int(truncatingIfNeeded: breakCount)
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
    let end = positions(of: [count])[0]
    return end.column == 1 ? end.line - 1 : end.line
  }

  /// How many lines each range of offsets touches.
  package func lineCounts(of ranges: [Range<Int>]) -> [Int] {
    let ends = positions(of: ranges.flatMap { [$0.lowerBound, $0.upperBound] })
    return ranges.indices.map { ends[2 * $0 + 1].line - ends[2 * $0].line + 1 }
  }
}
