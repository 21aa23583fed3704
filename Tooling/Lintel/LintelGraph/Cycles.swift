import LintelManifest

extension ModuleGraph {
  /// How many edges the search for a shorter loop may visit in one component. It takes hundreds of modules to run out.
  private static let loopSearchBudget: Int = 200_000

  /// The shortest loop of each set of modules that can all reach each other. Test modules are in none.
  package var cycles: [[Edge]] {
    let successors = edges.map { outgoing in
      outgoing.filter { $0.source.type != .test && !$0.leadsToOwnHost }.map(\.target.id)
    }
    var finder = ComponentFinder(successors: successors)
    let cyclicComponents = finder.components().filter { members in
      members.count > 1 || successors[members[0]].contains(members[0])
    }
    return cyclicComponents.compactMap(shortestLoop)
  }

  private func shortestLoop(among component: [Int]) -> [Edge]? {
    var remaining = Set(component)
    var best: [Edge]?
    var visits = 0
    let modules = component.map { manifest.modules[$0] }
    for module in modules.sorted(by: { $0.name < $1.name }) {
      let longest = best.map { $0.count - 1 } ?? .max
      let shorter = shortestChains(from: module, to: module, longest: longest) {
        visits += 1
        return remaining.contains($0.id)
      }
      best = shorter.first ?? best
      // Every loop through this module has been considered.
      remaining.remove(module.id)
      if visits > Self.loopSearchBudget { break }
    }
    return best
  }
}
