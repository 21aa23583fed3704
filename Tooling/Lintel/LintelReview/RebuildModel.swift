import LintelGraph

/// What a change to each module rebuilds, counted in lines. Modules are known by their ids.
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
  /// For each module, how many others reach it.
  package private(set) var dependents: [Int]
  /// For each module, its own lines and those of all that reach it.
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
  package func share(of module: Int) -> Double { share(ofLines: rebuiltLines[module]) }

  /// The module's part in `averageShare`.
  package func weightedShare(of module: Int) -> Double { share(of: module) * frequencies[module] }

  /// The share of all lines that a change rebuilds, on average.
  package var averageShare: Double { lines.indices.map(weightedShare).reduce(0, +) }

  package func removing(_ links: Set<Link>) -> RebuildModel {
    let kept = successors.enumerated().map { from, targets in
      targets.filter { !links.contains(Link(from: from, to: $0)) }
    }
    return RebuildModel(successors: kept, lines: lines, changes: frequencies)
  }

  /// The chain with the most lines, from its top. The modules of a loop can only be built together, so all are in it.
  package var criticalPath: [Int] {
    var finder = ComponentFinder(successors: successors)
    let components = finder.components()
    var componentOf = [Int](repeating: 0, count: lines.count)
    var chains: [(lines: Int, next: Int?)] = []
    for (index, members) in components.enumerated() {
      for member in members { componentOf[member] = index }
      let below = members.flatMap { successors[$0] }.map { componentOf[$0] }.filter { $0 != index }
      let heaviest = below.filter { chains[$0].lines > 0 }.max { chains[$0].lines < chains[$1].lines }
      let ownLines = members.reduce(0) { $0 + lines[$1] }
      chains.append((ownLines + (heaviest.map { chains[$0].lines } ?? 0), heaviest))
    }
    guard let top = chains.indices.max(by: { chains[$0].lines < chains[$1].lines }), totalLines > 0 else { return [] }
    return sequence(first: top) { chains[$0].next }.flatMap { components[$0].sorted() }
  }

  package var criticalPathLines: Int { criticalPath.reduce(0) { $0 + lines[$1] } }

  /// How much `averageShare` would fall without each edge. An edge that saves nothing is left out.
  ///
  /// Seen from a changed module, cutting an edge spares exactly the dependents that the edge dominates.
  package var savings: [Link: Double] {
    let predecessors = successors.transposed
    let changing = lines.indices.filter { frequencies[$0] > 0 }
    var savings: [Link: Double] = [:]
    for changed in changing {
      let tree = DominatorTree(root: changed, successors: predecessors, predecessors: successors)
      var spared = lines
      for module in tree.postorder.dropLast() {
        spared[tree.parents[module]] += spared[module]
        guard spared[module] > 0, let dependency = tree.solePredecessor(to: module) else { continue }
        savings[Link(from: module, to: dependency), default: 0] += share(ofLines: spared[module]) * frequencies[changed]
      }
    }
    return savings
  }

  private func share(ofLines count: Int) -> Double { totalLines == 0 ? 0 : Double(count) / Double(totalLines) }
}
