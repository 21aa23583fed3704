import LintelManifest
import LintelSources

extension ModuleGraph {
  /// The shortest chains of edges from one module to another, at most `limit` of them. None if it cannot be reached.
  ///
  /// From a module to itself, they are its shortest loops.
  ///
  /// - Parameter isOpen: Whether a chain may pass through a module.
  package func shortestChains(
    from source: Module, to target: Module, limit: Int = 1, longest: Int = .max,
    through isOpen: (Module) -> Bool = { _ in true }
  ) -> [[Edge]] {
    // For each module reached, the edges that arrive there in the fewest steps.
    var arrivals: [Int: (steps: Int, edges: [Edge])] = [:]
    var frontier = [source]
    var steps = 0
    while !frontier.isEmpty, arrivals[target.id] == nil, steps < longest {
      steps += 1
      var next: [Module] = []
      for edge in frontier.flatMap({ edges[$0.id] })
      where edge.target === target || (edge.target !== source && isOpen(edge.target)) {
        if arrivals[edge.target.id] == nil { next.append(edge.target) }
        if arrivals[edge.target.id, default: (steps, [])].steps == steps {
          arrivals[edge.target.id, default: (steps, [])].edges.append(edge)
        }
      }
      frontier = next
    }
    guard arrivals[target.id] != nil else { return [] }
    var reversedChains: [[Edge]] = [[]]
    for _ in 0..<steps {
      let longer = reversedChains.flatMap { chain in
        (arrivals[(chain.last?.source ?? target).id]?.edges ?? []).prefix(limit).map { chain + [$0] }
      }
      reversedChains = Array(longer.prefix(limit))
    }
    return reversedChains.map { $0.reversed() }
  }

  /// The shortest chains from a module to one that imports an outside module, each with that import.
  package func shortestChains(from source: Module, toFramework name: String, limit: Int) -> [([Edge], ResolvedImport)] {
    var seen: Set<Module> = [source]
    var frontier = [source]
    while !frontier.isEmpty {
      let imports = frontier.compactMap { module in
        scanned[module.id].distinctImports.first { $0.target == nil && $0.name == name && !$0.scope.isTestFolder }
      }
      let chains = imports.prefix(limit).flatMap { found in
        let importer = found.scope.module
        return (importer === source ? [[]] : shortestChains(from: source, to: importer, limit: limit)).map {
          ($0, found)
        }
      }
      if !chains.isEmpty { return Array(chains.prefix(limit)) }
      frontier = frontier.flatMap { edges[$0.id] }.map(\.target).filter { seen.insert($0).inserted }
    }
    return []
  }

  /// A module, all that it needs and all that needs it, directly or through others.
  package func relatives(of module: Module) -> Set<Module> {
    func reach(_ neighbours: (Module) -> [Module]) -> Set<Module> {
      var found: Set<Module> = [module]
      var pending: [Module] = [module]
      while let next = pending.popLast() { pending += neighbours(next).filter { found.insert($0).inserted } }
      return found
    }
    let incoming = incomingEdges
    return reach { edges[$0.id].map(\.target) }.union(reach { incoming[$0.id].map(\.source) })
  }

  /// For each module, the edges that lead to it.
  var incomingEdges: [[Edge]] {
    var incoming = [[Edge]](repeating: [], count: edges.count)
    for edge in edges.joined() { incoming[edge.target.id].append(edge) }
    return incoming
  }
}
