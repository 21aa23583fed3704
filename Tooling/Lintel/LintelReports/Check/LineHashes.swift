/// The `primaryLocationLineHash` of each line of a file, by which GitHub code scanning follows an alert.
///
/// GitHub's upload action computes the same hash, and warns of each result that has another. It covers the 100 UTF-16
/// units from the start of the line on, without spaces and tabs. A count tells equal hashes apart.
struct LineHashes {
  private static let windowLength: Int = 100
  private static let multiplier: UInt64 = 37
  private static let endOfFile: UInt16 = 0xFFFF
  private static let lineFeed: UInt16 = 0x0A
  private static let carriageReturn: UInt16 = 0x0D

  private var hashes: [(value: UInt64, count: Int)] = []

  init(of text: String) {
    let units = Self.significantUnits(of: text)
    let padded = units + [UInt16](repeating: 0, count: Self.windowLength)
    var counts: [UInt64: Int] = [:]
    for start in units.indices where start == 0 || units[start - 1] == Self.lineFeed {
      let window = padded[start..<start + Self.windowLength]
      let value: UInt64 = window.reduce(0) { $0 &* Self.multiplier &+ UInt64($1) }
      let count = counts[value, default: 0] + 1
      counts[value] = count
      hashes.append((value, count))
    }
  }

  /// Lines count from 1. Nil if the file has no such line.
  subscript(line line: Int) -> String? {
    guard hashes.indices.contains(line - 1) else { return nil }
    let hash = hashes[line - 1]
    return "\(String(hash.value, radix: 16)):\(hash.count)"
  }

  /// The text with no spaces or tabs, a line feed for each line break, and a mark at its end.
  private static func significantUnits(of text: String) -> [UInt16] {
    var units: [UInt16] = []
    var previous: UInt16 = 0
    for unit in text.utf16 {
      let isBlank = unit == 0x20 || unit == 0x09
      let endsWindowsBreak = previous == carriageReturn && unit == lineFeed
      previous = unit
      if isBlank || endsWindowsBreak { continue }
      units.append(unit == carriageReturn ? lineFeed : unit)
    }
    return units + [endOfFile]
  }
}
