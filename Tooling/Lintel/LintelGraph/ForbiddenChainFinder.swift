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
  /// Many modules avoid the same ones, so each search is kept.
  private var searches: [ModuleSelector: NearestGoals] = [:]

  package init(_ graph: ModuleGraph) { self.graph = graph }

  /// For each item of a module's `never_depends_on`, the shortest chain to such a module through one dependency.
  package mutating func chains(from module: Module, through dependency: Module) -> [Chain] {
    let modules = graph.manifest.modules
    let source = module.id
    let target = dependency.id
    var chains: [Chain] = []
    for selector in module.neverDependsOn {
      // One bit rules out a single module, with no search.
      let only = selector.moduleName.flatMap(graph.manifest.module(named:))
      if let only, only.id != target, !reachability.reaches(from: target, to: only.id) { continue }
      let search = search(for: selector)
      guard let nearest = search.nearest(to: target), nearest.goal != source else { continue }
      // In a loop, the way may lead back through the source, whose other edge has the finding.
      let isDetour = search.nearest(to: source).map { $0.distance > 0 && $0.distance < nearest.distance } == true
      if isDetour, reachability.reaches(from: target, to: source) { continue }
      guard !chains.contains(where: { $0.end.id == nearest.goal }) else { continue }
      chains.append(Chain(end: modules[nearest.goal], arrows: search.arrows(from: target) { modules[$0].name }))
    }
    return chains
  }

  private mutating func search(for selector: ModuleSelector) -> NearestGoals {
    if let known = searches[selector] { return known }
    let goals = graph.manifest.modules.filter(selector.matches).map(\.id)
    let search = NearestGoals(goals: goals, successors: successors, predecessors: predecessors)
    searches[selector] = search
    return search
  }
}
