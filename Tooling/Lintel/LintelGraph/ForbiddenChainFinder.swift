import LintelManifest

/// Finds the chains by which modules reach what their `never_depends_on` names.
package struct ForbiddenChainFinder {
  package struct Chain {
    package let end: Module
    /// From the dependency to the end, as "B → C".
    package let arrows: String
  }

  private let graph: ModuleGraph
  private lazy var successors: [[Int]] = graph.successors
  private lazy var predecessors: [[Int]] = successors.transposed
  package private(set) lazy var reachability: Reachability = Reachability(successors: successors)
  /// Searches are cached, since many modules list the same selectors.
  private var searches: [ModuleSelector: NearestGoals] = [:]

  package init(_ graph: ModuleGraph) { self.graph = graph }

  /// For each item of a module's `never_depends_on`, the shortest chain to such a module through one dependency.
  package mutating func chains(from module: Module, through dependency: Module) -> [Chain] {
    let modules = graph.manifest.modules
    let source = module.id
    let target = dependency.id
    var chains: [Chain] = []
    for selector in module.neverDependsOn {
      if isUnreachable(selector, from: target) { continue }
      let search = search(for: selector)
      guard let nearest = search.nearest(to: target) else { continue }
      guard nearest.goal != source else { continue }
      // In a loop, the path may lead back through the source. Then another edge of the source gets the finding.
      let sourceDistance = search.nearest(to: source)?.distance ?? 0
      let isDetour = sourceDistance > 0 && sourceDistance < nearest.distance
      if isDetour, reachability.reaches(from: target, to: source) { continue }
      guard !chains.contains(where: { $0.end.id == nearest.goal }) else { continue }
      let arrows = search.arrows(from: target) { modules[$0].name }
      chains.append(Chain(end: modules[nearest.goal], arrows: arrows))
    }
    return chains
  }

  /// Whether the selector names one module, and the start does not lead to it. This needs no search.
  private mutating func isUnreachable(_ selector: ModuleSelector, from start: Int) -> Bool {
    let named = selector.moduleName.flatMap(graph.manifest.module(named:))
    guard let named, named.id != start else { return false }
    return !reachability.reaches(from: start, to: named.id)
  }

  private mutating func search(for selector: ModuleSelector) -> NearestGoals {
    if let known = searches[selector] { return known }
    let goals = graph.manifest.modules.filter(selector.matches).map(\.id)
    let search = NearestGoals(
      goals: goals,
      successors: successors,
      predecessors: predecessors)
    searches[selector] = search
    return search
  }
}
