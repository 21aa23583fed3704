import LintelGraph

/// What a change to each module rebuilds, counted in lines. Every array is indexed by module id.
package struct RebuildModel: Sendable {
  package struct Link: Hashable, Sendable {
    package let from: Int
    package let to: Int

    package init(from: Int, to: Int) {
      self.from = from
      self.to = to
    }
  }

  package let lines: [Int]
  /// The share of all changes that falls on each module. They add up to 1, unless all are 0.
  package let frequencies: [Double]
  package let successors: [[Int]]
  /// For each module, how many others depend on it, directly or not.
  package private(set) var dependents: [Int]
  /// For each module, its own lines and those of all its dependents.
  private var rebuiltLines: [Int]
  package let totalLines: Int

  /// - Parameter changes: How often each module changes, in any unit.
  package init(successors: [[Int]], lines: [Int], changes: [Double]) {
    let allChanges = changes.reduce(0, +)
    self.successors = successors
    self.lines = lines
    frequencies = changes.map { allChanges > 0 ? $0 / allChanges : 0 }
    totalLines = lines.reduce(0, +)
    dependents = Array(repeating: 0, count: lines.count)
    rebuiltLines = lines
    let reachability = Reachability(successors: successors)
    for source in lines.indices {
      reachability.forEachNode(reachedFrom: source) { target in
        guard target != source else { return }
        dependents[target] += 1
        rebuiltLines[target] += lines[source]
      }
    }
  }

  /// The share of all lines that a change to the module rebuilds, from 0 to 1.
  package func share(of module: Int) -> Double {
    share(ofLines: rebuiltLines[module])
  }

  /// What the module contributes to `averageShare`.
  package func weightedShare(of module: Int) -> Double {
    share(of: module) * frequencies[module]
  }

  /// The share of all lines that a change rebuilds, on average.
  package var averageShare: Double {
    lines.indices.map(weightedShare).reduce(0, +)
  }

  package func removing(_ links: Set<Link>) -> RebuildModel {
    let kept = successors.enumerated().map { from, targets in
      targets.filter { !links.contains(Link(from: from, to: $0)) }
    }
    return RebuildModel(successors: kept, lines: lines, changes: frequencies)
  }

  /// The chain of dependencies with the most lines, starting at its top.
  ///
  /// The modules of a loop can only be built together, so the chain has either all of them or none.
  package var criticalPath: [Int] {
    var finder = ComponentFinder(successors: successors)
    let components = finder.components()
    var componentOf = [Int](repeating: 0, count: lines.count)
    // The longest chain that starts at each component. A component comes after those that it depends on.
    var chains: [(lines: Int, next: Int?)] = []
    for (index, members) in components.enumerated() {
      for member in members { componentOf[member] = index }
      let dependencies = members.flatMap { successors[$0] }.map { componentOf[$0] }
      let candidates = dependencies.filter { $0 != index && chains[$0].lines > 0 }
      let next = candidates.max { chains[$0].lines < chains[$1].lines }
      let ownLines = members.reduce(0) { $0 + lines[$1] }
      let linesBelow = next.map { chains[$0].lines } ?? 0
      chains.append((ownLines + linesBelow, next))
    }
    let top = chains.indices.max { chains[$0].lines < chains[$1].lines }
    guard let top, totalLines > 0 else { return [] }
    let path = sequence(first: top) { chains[$0].next }
    return path.flatMap { components[$0].sorted() }
  }

  package var criticalPathLines: Int { criticalPath.reduce(0) { $0 + lines[$1] } }

  /// How much `averageShare` would fall without each edge. An edge that saves nothing is left out.
  ///
  /// When a module changes, cutting an edge spares exactly the dependents that can reach it only through that edge.
  /// A dominator tree of the reversed graph gives those.
  package var savings: [Link: Double] {
    let predecessors = successors.transposed
    let changing = lines.indices.filter { frequencies[$0] > 0 }
    var savings: [Link: Double] = [:]
    for changed in changing {
      let tree = DominatorTree(
        root: changed, successors: predecessors, predecessors: successors)
      var sparedLines = lines
      for module in tree.postorder.dropLast() {
        sparedLines[tree.parents[module]] += sparedLines[module]
        guard sparedLines[module] > 0 else { continue }
        guard let dependency = tree.solePredecessor(to: module) else { continue }
        let saving = share(ofLines: sparedLines[module]) * frequencies[changed]
        savings[Link(from: module, to: dependency), default: 0] += saving
      }
    }
    return savings
  }

  private func share(ofLines count: Int) -> Double {
    totalLines == 0 ? 0 : Double(count) / Double(totalLines)
  }
}
