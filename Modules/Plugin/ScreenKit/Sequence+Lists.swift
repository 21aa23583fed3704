extension Sequence {
  /// Each item with its place, from 1, which its action's id ends in.
  public var numbered: [(number: Int, item: Element)] {
    zip(1..., self).map { ($0, $1) }
  }

  /// Neighbours with the same key, together.
  public func runs<Key: Equatable>(by key: (Element) -> Key) -> [(key: Key, items: [Element])] {
    reduce(into: []) { runs, item in
      if runs.last?.key == key(item) {
        runs[runs.count - 1].items.append(item)
      } else {
        runs.append((key(item), [item]))
      }
    }
  }
}
