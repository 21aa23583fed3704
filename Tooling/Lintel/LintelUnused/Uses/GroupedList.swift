/// Many short lists, numbered from 0, in one array.
struct GroupedList<Element: Sendable>: Sendable {
  private(set) var elements: [Element]
  /// Where each list starts, and then where the last one ends.
  private var starts: [Int32]

  init(_ entries: [(group: Int, element: Element)], groupCount: Int) {
    starts = Array(repeating: 0, count: groupCount + 1)
    for entry in entries { starts[entry.group] += 1 }
    for group in 0..<groupCount { starts[group + 1] += starts[group] }
    elements = entries.map(\.element)
    // Each list is filled from its end, which leaves its start behind.
    for entry in entries.reversed() {
      starts[entry.group] -= 1
      elements[Int(starts[entry.group])] = entry.element
    }
  }

  subscript(group: Int) -> ArraySlice<Element> {
    elements[Int(starts[group])..<Int(starts[group + 1])]
  }
}
