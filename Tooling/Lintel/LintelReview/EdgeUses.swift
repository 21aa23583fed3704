import LintelGraph
import LintelManifest
import LintelSupport
import LintelSymbols
import LintelUntangling

/// A declaration of one module that another module uses.
package struct UsedName: Sendable {
  package let name: String
  package let firstPlace: Location
  package let count: Int
}

extension SymbolIndex {
  /// For each edge that leaves these modules, the names that its source uses through it. The most used come first.
  package mutating func usedNames(
    onEdgesOf modules: [Module]
  ) throws -> [ModulePair: [UsedName]] {
    try load(modules.map { CompilationUnit($0) })
    let byModule = try modules.parallelMap { [self] in try usedNames(onEdgesOf: $0) }
    return Dictionary(byModule.joined()) { first, _ in first }
  }

  private func usedNames(
    onEdgesOf module: Module
  ) throws -> [(ModulePair, [UsedName])] {
    let allUses = try files(of: CompilationUnit(module)).flatMap { file in
      let topLevel = try uses(in: file).filter { !$0.isNested }
      return topLevel.map { (use: $0, place: Location(file.path, line: $0.line)) }
    }
    return graph.edges[module.id].map { edge in
      let visible = modules(shownBy: edge.target)
      let usesOfEdge = allUses.filter { visible.contains($0.use.module) }
      let names = Dictionary(grouping: usesOfEdge, by: \.use.name).map { name, uses in
        UsedName(name: name, firstPlace: uses[0].place, count: uses.count)
      }
      let ranked = names.sorted { (-$0.count, $0.name) < (-$1.count, $1.name) }
      return (ModulePair(from: module, target: edge.target), ranked)
    }
  }
}
