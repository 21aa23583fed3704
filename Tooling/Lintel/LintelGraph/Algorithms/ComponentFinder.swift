/// Tarjan's algorithm, with a stack of its own so that a long chain cannot overflow the thread's.
package struct ComponentFinder {
  private let successors: [[Int]]
  private var order: [Int]
  private var lowLinks: [Int]
  private var isOnStack: [Bool]
  private var stack: [Int] = []
  private var visitCount: Int = 0

  package init(successors: [[Int]]) {
    self.successors = successors
    order = Array(repeating: 0, count: successors.count)
    lowLinks = order
    isOnStack = Array(repeating: false, count: successors.count)
  }

  /// The sets of nodes that can all reach each other. Each comes after every set that it leads to.
  package mutating func components() -> [[Int]] {
    var found: [[Int]] = []
    for start in successors.indices where order[start] == 0 {
      var path = [visit(start)]
      while let (node, nextEdge) = path.last {
        if nextEdge < successors[node].count {
          let next = successors[node][nextEdge]
          path[path.count - 1].nextEdge += 1
          if order[next] == 0 {
            path.append(visit(next))
          } else if isOnStack[next] {
            lowLinks[node] = min(lowLinks[node], order[next])
          }
          continue
        }
        path.removeLast()
        if let parent = path.last?.node {
          lowLinks[parent] = min(lowLinks[parent], lowLinks[node])
        }
        let isComponentRoot = lowLinks[node] == order[node]
        guard isComponentRoot, let first = stack.lastIndex(of: node) else { continue }
        for member in stack[first...] { isOnStack[member] = false }
        found.append(Array(stack[first...]))
        stack.removeSubrange(first...)
      }
    }
    return found
  }

  private mutating func visit(_ node: Int) -> (node: Int, nextEdge: Int) {
    visitCount += 1
    order[node] = visitCount
    lowLinks[node] = visitCount
    isOnStack[node] = true
    stack.append(node)
    return (node, 0)
  }
}
