import LintelSyntax

/// Which units the compiler loads when it builds another: those that it imports, and all that they import in turn.
struct LoadedUnits: ~Copyable {
  private let units: UncheckedArray<UnitRow>
  /// For each unit that has been asked about, where its set starts in `words`. Otherwise -1.
  private var starts: UncheckedList<Int>
  /// Sets with one bit for each unit.
  private var words: UncheckedList<UInt64> = UncheckedList()

  init(_ units: UncheckedArray<UnitRow>) {
    self.units = units
    starts = UncheckedList(repeating: -1, count: units.count)
  }

  @inline(__always)
  mutating func contains(_ loaded: Int, whenBuilding unit: Int) -> Bool {
    if starts[unit] < 0 { search(from: unit) }
    return words[starts[unit] &+ loaded &>> 6] &>> UInt64(truncatingIfNeeded: loaded) & 1 != 0
  }

  private mutating func search(from unit: Int) {
    let start = words.count
    starts[unit] = start
    for _ in 0...units.count / 64 { words.append(0) }
    var pending = [unit]
    while let next = pending.popLast() {
      guard !contains(next, whenBuilding: unit) else { continue }
      words[start + next / 64] |= 1 &<< UInt64(next)
      pending += units[next].imports
    }
  }
}
