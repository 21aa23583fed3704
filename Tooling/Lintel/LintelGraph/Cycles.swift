import LintelManifest

extension ModuleGraph {
  /// The shortest loop of each set of modules that can all reach each other. Test modules are in none.
  package var cycles: [[Edge]] {
    var finder = ComponentFinder(successors: edges.map { $0.filter { $0.source.type != .test }.map(\.target.id) })
    return finder.tangles().compactMap { tangle in
      var remaining = Set(tangle)
      var best: [Edge]?
      for module in tangle.map({ manifest.modules[$0] }).sorted(by: { $0.name < $1.name }) {
        let longest = best.map { $0.count - 1 } ?? .max
        best = shortestChains(from: module, to: module, longest: longest) { remaining.contains($0.id) }.first ?? best
        // Every loop through this module has been considered.
        remaining.remove(module.id)
        if tangle.allSatisfy({ edges[$0].count == 1 }) { break }
      }
      return best
    }
  }
}

/// Tarjan's algorithm, with a stack of its own so that a long chain cannot overflow the thread's.
private struct ComponentFinder {
  private let successors: [[Int]]
  private var order: [Int]
  private var lowest: [Int]
  private var isPending: [Bool]
  private var pending: [Int] = []
  private var visited: Int = 0

  init(successors: [[Int]]) {
    self.successors = successors
    order = Array(repeating: 0, count: successors.count)
    lowest = order
    isPending = Array(repeating: false, count: successors.count)
  }

  /// The strongly connected components that hold a loop.
  mutating func tangles() -> [[Int]] {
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
        if first < pending.count - 1 || successors[node].contains(node) { found.append(Array(pending[first...])) }
        pending.removeSubrange(first...)
      }
    }
    return found
  }

  private mutating func visit(_ node: Int) -> (node: Int, done: Int) {
    visited += 1
    (order[node], lowest[node], isPending[node]) = (visited, visited, true)
    pending.append(node)
    return (node, 0)
  }
}
