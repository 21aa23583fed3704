import LintelManifest

extension ModuleGraph {
  /// How many edges the search for a shorter loop may visit in one tangle. Only hundreds of modules use it up.
  private static let loopSearchBudget: Int = 200_000

  /// The shortest loop of each set of modules that can all reach each other. Test modules are in none.
  package var cycles: [[Edge]] {
    let successors = edges.map { $0.filter { $0.source.type != .test }.map(\.target.id) }
    var finder = ComponentFinder(successors: successors)
    let tangles = finder.components().filter { $0.count > 1 || successors[$0[0]].contains($0[0]) }
    return tangles.compactMap(shortestLoop)
  }

  private func shortestLoop(among tangle: [Int]) -> [Edge]? {
    var remaining = Set(tangle)
    var best: [Edge]?
    var visits = 0
    for module in tangle.map({ manifest.modules[$0] }).sorted(by: { $0.name < $1.name }) {
      let shorter = shortestChains(from: module, to: module, longest: best.map { $0.count - 1 } ?? .max) {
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
