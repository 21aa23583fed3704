import LintelGraph
import LintelManifest
import LintelSupport
import LintelSymbols
import LintelUntangling

/// A declaration that one module uses of another.
package struct UsedName: Sendable {
  package let name: String
  package let firstPlace: Location
  package let count: Int
}

extension SymbolIndex {
  /// For each edge that leaves these modules, what its source uses through it. The most used come first.
  package mutating func usedNames(onEdgesOf modules: [Module]) throws -> [ModulePair: [UsedName]] {
    try load(modules.map { CompilationUnit($0) })
    let byModule = try modules.parallelMap { [self] in try usedNames(onEdgesOf: $0) }
    return Dictionary(byModule.joined()) { first, _ in first }
  }

  private func usedNames(onEdgesOf module: Module) throws -> [(ModulePair, [UsedName])] {
    let found = try files(of: CompilationUnit(module)).flatMap { file in
      try uses(in: file).filter { !$0.isNested }.map { (use: $0, place: Location(file.path, line: $0.line)) }
    }
    return graph.edges[module.id].map { edge in
      let shown = modules(shownBy: edge.target)
      let byName = Dictionary(grouping: found.filter { shown.contains($0.use.module) }, by: \.use.name)
      let names = byName.map { UsedName(name: $0, firstPlace: $1[0].place, count: $1.count) }
      return (
        ModulePair(from: module, target: edge.target), names.sorted { (-$0.count, $0.name) < (-$1.count, $1.name) }
      )
    }
  }
}
