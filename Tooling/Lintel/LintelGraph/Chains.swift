import LintelManifest
import LintelSources

extension ModuleGraph {
  /// The shortest chains of edges from one module to another, at most `limit` of them. None if it cannot be reached.
  ///
  /// From a module to itself, they are its shortest loops.
  ///
  /// - Parameter isAllowed: Whether a chain may pass through a module.
  package func shortestChains(
    from source: Module,
    to target: Module,
    limit: Int = 1,
    longest: Int = .max,
    through isAllowed: (Module) -> Bool = { _ in true }
  ) -> [[Edge]] {
    // For each module reached, the edges that arrive there in the fewest steps.
    var shortestEdges: [Int: (steps: Int, edges: [Edge])] = [:]
    var frontier = [source]
    var steps = 0
    while !frontier.isEmpty, shortestEdges[target.id] == nil, steps < longest {
      steps += 1
      var next: [Module] = []
      for edge in frontier.flatMap({ edges[$0.id] }) {
        if source === target, edge.leadsToOwnHost { continue }
        let isGoal = edge.target === target
        guard isGoal || (edge.target !== source && isAllowed(edge.target)) else { continue }
        let id = edge.target.id
        if shortestEdges[id] == nil { next.append(edge.target) }
        if shortestEdges[id, default: (steps, [])].steps == steps {
          shortestEdges[id, default: (steps, [])].edges.append(edge)
        }
      }
      frontier = next
    }
    guard shortestEdges[target.id] != nil else { return [] }
    var reversedChains: [[Edge]] = [[]]
    for _ in 0..<steps {
      let longer = reversedChains.flatMap { chain in
        let start = chain.last?.source ?? target
        let incoming = shortestEdges[start.id]?.edges ?? []
        return incoming.prefix(limit).map { chain + [$0] }
      }
      reversedChains = Array(longer.prefix(limit))
    }
    return reversedChains.map { $0.reversed() }
  }

  /// The shortest chains from a module to one that imports an outside module, each with that import.
  package func shortestChains(
    from source: Module, toFramework name: String, limit: Int
  ) -> [([Edge], ResolvedImport)] {
    var seen: Set<Module> = [source]
    var frontier = [source]
    while !frontier.isEmpty {
      let imports = frontier.compactMap { module in
        compiled(by: module).distinctImports.first {
          $0.target == nil && $0.name == name && !$0.scope.isTestFolder
        }
      }
      let chains = imports.prefix(limit).flatMap { found -> [([Edge], ResolvedImport)] in
        let folder = found.scope.module
        let importer = frontier.contains(folder) ? folder : folder.host
        guard importer !== source else { return [([], found)] }
        return shortestChains(from: source, to: importer, limit: limit).map { ($0, found) }
      }
      if !chains.isEmpty { return Array(chains.prefix(limit)) }
      let dependencies = frontier.flatMap { edges[$0.id] }.map(\.target)
      frontier = dependencies.filter { seen.insert($0).inserted }
    }
    return []
  }

  /// A module with its direct and transitive dependencies and dependents.
  package func relatives(of module: Module) -> Set<Module> {
    func reach(_ neighbours: (Module) -> [Module]) -> Set<Module> {
      var found: Set<Module> = [module]
      var pending: [Module] = [module]
      while let next = pending.popLast() {
        pending += neighbours(next).filter { found.insert($0).inserted }
      }
      return found
    }
    let incoming = incomingEdges
    let dependencies = reach { edges[$0.id].map(\.target) }
    let dependents = reach { incoming[$0.id].map(\.source) }
    return dependencies.union(dependents)
  }

  /// For each module, the edges that lead to it.
  var incomingEdges: [[Edge]] {
    var incoming = [[Edge]](repeating: [], count: edges.count)
    for edge in edges.joined() { incoming[edge.target.id].append(edge) }
    return incoming
  }
}
