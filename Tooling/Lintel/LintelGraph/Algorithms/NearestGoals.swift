/// For every node of a directed graph, the shortest way to the nearest of some goals. One search finds them all.
package struct NearestGoals: Sendable {
  /// The steps of a longer way are not all shown.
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
      lastSteps[node] = step(from: node).flatMap { distances[$0] > 0 ? lastSteps[$0] : nil } ?? node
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

  /// The last node before the goal, on the way from a node that leads to one.
  func lastStep(from node: Int) -> Int { lastSteps[node] }

  /// The way from a node to its goal, as "A → B → C". The middle of a long way is given as a count.
  func arrows(from node: Int, naming name: (Int) -> String) -> String {
    let shown = sequence(first: node, next: step).prefix(Self.longestShown).map(name)
    let hidden = distances[node] - shown.count
    let rest = hidden < 0 ? [] : (hidden == 0 ? [] : ["\(hidden) more"]) + [name(goal(of: node))]
    return (shown + rest).joined(separator: " → ")
  }

  private func goal(of node: Int) -> Int { step(from: lastSteps[node]) ?? node }

  /// The first successor that is one step nearer.
  private func step(from node: Int) -> Int? {
    distances[node] > 0 ? successors[node].first { distances[$0] == distances[node] - 1 } : nil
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
