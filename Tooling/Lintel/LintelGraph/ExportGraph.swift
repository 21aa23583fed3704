import LintelManifest
import LintelSources
import LintelSupport
import Synchronization

/// The `@_exported` imports of a repository as a graph. Its nodes are the modules, and then the outside modules.
package final class ExportGraph: Sendable {
  /// A banned module or framework that an import exposes through `@_exported`.
  package struct Leak {
    /// The `@_exported` import that names it.
    package let origin: ResolvedImport
    /// From the imported module to the banned one, as "A → B → C".
    package let arrows: String
  }

  /// Scopes with equal keys are banned from the same modules, except by rules that name a module or its group.
  private struct PolicyKey: Hashable {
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
  private let searches: Mutex<[PolicyKey: NearestGoals]> = Mutex([:])

  package init(_ graph: ModuleGraph) {
    self.graph = graph
    let outsideExports = graph.exports.joined().filter { $0.target == nil }
    let frameworks = outsideExports.map(\.name).unique()
    let nodes = Dictionary(uniqueKeysWithValues: zip(frameworks, graph.exports.count...))
    self.frameworks = frameworks
    frameworkNodes = nodes
    let moduleSuccessors = graph.exports.map { exports in
      exports.compactMap { $0.target?.id ?? nodes[$0.name] }
    }
    successors = moduleSuccessors + frameworks.map { _ in [] }
    predecessors = successors.transposed
    let hasExports = !graph.exports.allSatisfy(\.isEmpty)
    reachability = hasExports ? Reachability(successors: successors) : nil
  }

  /// Whether the module with this id re-exports what the import names, directly or through other modules.
  package func module(_ id: Int, brings found: ResolvedImport) -> Bool {
    guard !successors[id].isEmpty, let node = node(of: found) else { return false }
    return reachability?.reaches(from: id, to: node) == true
  }

  /// The nearest re-export of the module that the scope may not import.
  package func leak(from module: Module, into scope: SourceScope) -> Leak? {
    guard !successors[module.id].isEmpty else { return nil }
    let banCandidates = banCandidates(for: scope)
    let paths = successors[module.id].compactMap { next in
      banCandidates.nearest(to: next).map { (next: next, goal: $0.goal, distance: $0.distance) }
    }
    guard let nearest = paths.min(by: { $0.distance < $1.distance }) else { return nil }
    let isDirect = nearest.distance == 0
    let exporter = isDirect ? module.id : banCandidates.lastStep(from: nearest.next)
    let origin = graph.exports[exporter].first { node(of: $0) == nearest.goal }
    guard let origin, origin.target !== module, isBanned(origin, for: scope) else {
      return searchLeak(from: module, into: scope)
    }
    let arrows = banCandidates.arrows(from: nearest.next, naming: name)
    return Leak(origin: origin, arrows: module.name + " → " + arrows)
  }

  /// Checks each re-export in turn. This is the slow path, for when the nearest candidate turns out to be allowed.
  private func searchLeak(from module: Module, into scope: SourceScope) -> Leak? {
    let exports = graph.reExports(of: module)
    return exports.firstIndex { isBanned($0.origin, for: scope) }.map {
      let arrows = exports.chain(to: $0).joined(separator: " → ")
      return Leak(origin: exports[$0].origin, arrows: arrows)
    }
  }

  /// The shortest paths to the modules and frameworks that the scope may be banned from.
  private func banCandidates(for scope: SourceScope) -> NearestGoals {
    let key = PolicyKey(
      kind: scope.module.kind.id,
      layer: scope.layer?.id,
      isTest: scope.isTest,
      tags: scope.module.tags)
    return searches.withLock { searches in
      if let known = searches[key] { return known }
      let modules = graph.manifest.modules.filter { scope.mayBeBanned(from: $0) }.map(\.id)
      let outside = frameworks.filter {
        scope.ban(onFramework: $0) != nil
          || scope.module.restrictions.rule(forFramework: $0) != nil
      }
      let goals = modules + outside.compactMap { frameworkNodes[$0] }
      let search = NearestGoals(goals: goals, successors: successors, predecessors: predecessors)
      searches[key] = search
      return search
    }
  }

  private func isBanned(_ export: ResolvedImport, for scope: SourceScope) -> Bool {
    guard let target = export.target else {
      return scope.ban(onFramework: export.name) != nil
    }
    return scope.ban(on: target) != nil
  }

  private func node(of found: ResolvedImport) -> Int? { found.target?.id ?? frameworkNodes[found.name] }

  private func name(of node: Int) -> String {
    let modules = graph.manifest.modules
    return node < modules.count ? modules[node].name : frameworks[node - modules.count]
  }
}
