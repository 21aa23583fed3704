/// Which nodes of a directed graph lead to which, in one step or more. Each answer is one bit.
package struct Reachability: Sendable {
  private let wordsPerRow: Int
  /// For each node, the index of its strongly connected component.
  private let components: [Int]
  /// A row for each component, with a bit for each node that it reaches.
  private var rows: [UInt64]

  package init(successors: [[Int]]) {
    var finder = ComponentFinder(successors: successors)
    let found = finder.components()
    var components = [Int](repeating: 0, count: successors.count)
    for (index, members) in found.enumerated() {
      for node in members { components[node] = index }
    }
    self.components = components
    wordsPerRow = successors.count / 64 + 1
    rows = Array(repeating: 0, count: found.count * wordsPerRow)
    for (index, members) in found.enumerated() {
      let row = index * wordsPerRow
      for node in members {
        for next in successors[node] where !reaches(from: node, to: next) {
          rows[row + next / 64] |= 1 << UInt64(next % 64)
          guard components[next] != index else { continue }
          let nextRow = components[next] * wordsPerRow
          for word in 0..<wordsPerRow { rows[row + word] |= rows[nextRow + word] }
        }
      }
    }
  }

  package func reaches(from source: Int, to target: Int) -> Bool {
    let word = rows[components[source] * wordsPerRow + target / 64]
    return word >> UInt64(target % 64) & 1 == 1
  }

  /// Calls `body` with each node that the source reaches, in order.
  package func forEachNode(reachedFrom source: Int, _ body: (Int) -> Void) {
    for word in 0..<wordsPerRow {
      var bits = rows[components[source] * wordsPerRow + word]
      while bits != 0 {
        body(word * 64 + bits.trailingZeroBitCount)
        bits &= bits - 1
      }
    }
  }
}
