/// Tarjan's algorithm, with a stack of its own so that a long chain cannot overflow the thread's.
package struct ComponentFinder {
  private let successors: [[Int]]
  private var order: [Int]
  private var lowest: [Int]
  private var isPending: [Bool]
  private var pending: [Int] = []
  private var visited: Int = 0

  package init(successors: [[Int]]) {
    self.successors = successors
    order = Array(repeating: 0, count: successors.count)
    lowest = order
    isPending = Array(repeating: false, count: successors.count)
  }

  /// The sets of nodes that can all reach each other. Each comes after every set that it leads to.
  package mutating func components() -> [[Int]] {
    var found: [[Int]] = []
    for start in successors.indices where order[start] == 0 {
      var path = [visit(start)]
      while let (node, done) = path.last {
        if done < successors[node].count {
          let next = successors[node][done]
          path[path.count - 1].done += 1
          if order[next] == 0 {
            path.append(visit(next))
          } else if isPending[next] {
            lowest[node] = min(lowest[node], order[next])
          }
          continue
        }
        path.removeLast()
        if let parent = path.last?.node { lowest[parent] = min(lowest[parent], lowest[node]) }
        guard lowest[node] == order[node], let first = pending.lastIndex(of: node) else { continue }
        for member in pending[first...] { isPending[member] = false }
        found.append(Array(pending[first...]))
        pending.removeSubrange(first...)
      }
    }
    return found
  }

  private mutating func visit(_ node: Int) -> (node: Int, done: Int) {
    visited += 1
    order[node] = visited
    lowest[node] = visited
    isPending[node] = true
    pending.append(node)
    return (node, 0)
  }
}
