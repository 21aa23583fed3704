/// The immediate dominator of each node: the nearest node that lies on every path to it from the root.
///
/// This is the iterative algorithm of Cooper, Harvey and Kennedy, which also holds where the graph has loops.
package struct DominatorTree {
  /// The nodes that the root reaches. Each comes before all that dominate it, so the root is last.
  package private(set) var postorder: [Int] = []
  /// The immediate dominator of each node. It is -1 for an unreachable node, and the root is its own parent.
  package private(set) var parents: [Int]
  /// The index of each node in `postorder`.
  private var ranks: [Int]
  private let predecessors: [[Int]]

  package init(root: Int, successors: [[Int]], predecessors: [[Int]]) {
    self.predecessors = predecessors
    parents = Array(repeating: -1, count: successors.count)
    ranks = parents
    search(from: root, along: successors)
    parents[root] = root
    while updateParents() {}
  }

  /// The predecessor whose edge lies on every path from the root to this node, if there is one.
  package func solePredecessor(to node: Int) -> Int? {
    let parent = parents[node]
    let isOnly = predecessors[node].allSatisfy { other in
      other == parent || parents[other] < 0 || commonDominator(other, node) == node
    }
    return isOnly && parent != node ? parent : nil
  }

  private mutating func search(from root: Int, along successors: [[Int]]) {
    var isSeen = [Bool](repeating: false, count: successors.count)
    var path = [(node: root, nextEdge: 0)]
    isSeen[root] = true
    while let (node, nextEdge) = path.last {
      guard nextEdge < successors[node].count else {
        ranks[node] = postorder.count
        postorder.append(node)
        path.removeLast()
        continue
      }
      path[path.count - 1].nextEdge += 1
      let next = successors[node][nextEdge]
      if isSeen[next] { continue }
      isSeen[next] = true
      path.append((next, 0))
    }
  }

  /// One pass from the root outward. It returns whether anything changed.
  private mutating func updateParents() -> Bool {
    var hasChanged = false
    for node in postorder.dropLast().reversed() {
      var parent = -1
      for other in predecessors[node] where parents[other] >= 0 {
        parent = parent < 0 ? other : commonDominator(other, parent)
      }
      if parents[node] != parent { hasChanged = true }
      parents[node] = parent
    }
    return hasChanged
  }

  private func commonDominator(_ first: Int, _ second: Int) -> Int {
    var left = first
    var right = second
    while left != right {
      while ranks[left] < ranks[right] { left = parents[left] }
      while ranks[right] < ranks[left] { right = parents[right] }
    }
    return left
  }
}
