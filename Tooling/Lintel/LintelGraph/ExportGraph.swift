import LintelManifest
import LintelSources
import LintelSupport
import Synchronization

/// The `@_exported` imports of a repository as a graph. Its nodes are the modules, and then the outside modules.
package final class ExportGraph: Sendable {
  /// What brings a banned module or framework along.
  package struct Leak {
    /// The `@_exported` import that names it.
    package let origin: ResolvedImport
    /// From the imported module to the banned one, as "A → B → C".
    package let arrows: String
  }

  /// Parts that agree in all of this are banned from the same modules, apart from what names them or their group.
  private struct Audience: Hashable {
    let kind: Int
    let layer: Int?
    let isTest: Bool
    let tags: [String]
  }

  private let graph: ModuleGraph
  private let frameworks: [String]
  private let frameworkNodes: [String: Int]
  private let successors: [[Int]]
  private let predecessors: [[Int]]
  private let reachability: Reachability?
  private let searches: Mutex<[Audience: NearestGoals]> = Mutex([:])

  package init(_ graph: ModuleGraph) {
    self.graph = graph
    let frameworks = graph.exports.joined().filter { $0.target == nil }.map(\.name).unique()
    let nodes = Dictionary(uniqueKeysWithValues: zip(frameworks, graph.exports.count...))
    self.frameworks = frameworks
    frameworkNodes = nodes
    successors = graph.exports.map { $0.compactMap { $0.target?.id ?? nodes[$0.name] } } + frameworks.map { _ in [] }
    predecessors = successors.transposed
    reachability = graph.exports.allSatisfy(\.isEmpty) ? nil : Reachability(successors: successors)
  }

  /// Whether importing a module brings the imported one along.
  package func module(_ id: Int, brings found: ResolvedImport) -> Bool {
    guard !successors[id].isEmpty, let node = node(of: found) else { return false }
    return reachability?.reaches(from: id, to: node) == true
  }

  /// The nearest thing that importing a module brings along, and that the part may not import.
  package func leak(from module: Module, into scope: SourceScope) -> Leak? {
    guard !successors[module.id].isEmpty else { return nil }
    let suspects = suspects(for: scope)
    let ways = successors[module.id].compactMap { next in suspects.nearest(to: next).map { (next: next, way: $0) } }
    guard let nearest = ways.min(by: { $0.way.distance < $1.way.distance }) else { return nil }
    let exporter = nearest.way.distance == 0 ? module.id : suspects.lastStep(from: nearest.next)
    guard let origin = graph.exports[exporter].first(where: { node(of: $0) == nearest.way.goal }),
      origin.target !== module, isBanned(origin, for: scope)
    else { return searchLeak(from: module, into: scope) }
    return Leak(origin: origin, arrows: module.name + " → " + suspects.arrows(from: nearest.next, naming: name))
  }

  /// Looks at each re-export in turn, for when the nearest suspect turns out to be allowed.
  private func searchLeak(from module: Module, into scope: SourceScope) -> Leak? {
    let exports = graph.reExports(of: module)
    return exports.firstIndex { isBanned($0.origin, for: scope) }.map {
      Leak(origin: exports[$0].origin, arrows: exports.chain(to: $0).joined(separator: " → "))
    }
  }

  private func suspects(for scope: SourceScope) -> NearestGoals {
    let audience = Audience(
      kind: scope.module.kind.id, layer: scope.layer?.id, isTest: scope.isTest, tags: scope.module.tags)
    return searches.withLock { searches in
      if let known = searches[audience] { return known }
      let modules = graph.manifest.modules.filter { scope.mayBeBanned(from: $0) }.map(\.id)
      let outside = frameworks.filter {
        scope.ban(onFramework: $0) != nil || scope.module.restrictions.rule(forFramework: $0) != nil
      }
      let goals = modules + outside.compactMap { frameworkNodes[$0] }
      let search = NearestGoals(goals: goals, successors: successors, predecessors: predecessors)
      searches[audience] = search
      return search
    }
  }

  private func isBanned(_ export: ResolvedImport, for scope: SourceScope) -> Bool {
    (export.target.map(scope.ban(on:)) ?? scope.ban(onFramework: export.name)) != nil
  }

  private func node(of found: ResolvedImport) -> Int? { found.target?.id ?? frameworkNodes[found.name] }

  private func name(of node: Int) -> String {
    let modules = graph.manifest.modules
    return node < modules.count ? modules[node].name : frameworks[node - modules.count]
  }
}
