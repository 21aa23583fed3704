/// The shortest path from every node of a directed graph to its nearest goal. One search finds them all.
package struct NearestGoals: Sendable {
  /// The most nodes of a path that `arrows` spells out.
  private static let longestShown: Int = 8

  private let successors: [[Int]]
  /// For each node, how many steps it is from a goal, or -1 if it leads to none.
  private var distances: [Int]
  /// For each node that is no goal, the last node before its goal.
  private var lastSteps: [Int]

  init(goals: [Int], successors: [[Int]], predecessors: [[Int]]) {
    self.successors = successors
    distances = Array(repeating: -1, count: successors.count)
    lastSteps = distances
    for goal in goals { distances[goal] = 0 }
    var queue = goals[...]
    while let node = queue.popFirst() {
      let next = step(from: node)
      lastSteps[node] = next.flatMap { distances[$0] > 0 ? lastSteps[$0] : nil } ?? node
      for earlier in predecessors[node] where distances[earlier] < 0 {
        distances[earlier] = distances[node] + 1
        queue.append(earlier)
      }
    }
  }

  /// The goal that is nearest to a node, which may be the node itself, and how far away it is.
  func nearest(to node: Int) -> (goal: Int, distance: Int)? {
    distances[node] < 0 ? nil : (goal(of: node), distances[node])
  }

  /// The last node before the goal, on the path from this node. The node must lead to a goal.
  func lastStep(from node: Int) -> Int { lastSteps[node] }

  /// The path from a node to its goal, as "A → B → C". The middle of a long path is given as a count.
  func arrows(from node: Int, naming name: (Int) -> String) -> String {
    var names = sequence(first: node, next: step).prefix(Self.longestShown).map(name)
    let hiddenCount = distances[node] - names.count
    if hiddenCount > 0 { names.append("\(hiddenCount) more") }
    if hiddenCount >= 0 { names.append(name(goal(of: node))) }
    return names.joined(separator: " → ")
  }

  private func goal(of node: Int) -> Int { step(from: lastSteps[node]) ?? node }

  /// The first successor that is one step nearer.
  private func step(from node: Int) -> Int? {
    guard distances[node] > 0 else { return nil }
    return successors[node].first { distances[$0] == distances[node] - 1 }
  }
}

extension [[Int]] {
  /// The same graph with each edge turned around.
  package var transposed: [[Int]] {
    var predecessors = [[Int]](repeating: [], count: count)
    for (node, successors) in enumerated() {
      for next in successors { predecessors[next].append(node) }
    }
    return predecessors
  }
}
