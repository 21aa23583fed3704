import LintelGraph
import LintelManifest
import LintelSupport
import LintelSymbols
import LintelSyntax
import LintelUntangling

/// A declaration of one module that another module uses.
package struct UsedName: Sendable {
  package let name: String
  package let firstPlace: Location
  package fileprivate(set) var count: Int

  /// The uses of one name that two modules declare.
  fileprivate func adding(_ other: UsedName) -> UsedName {
    let places = [firstPlace, other.firstPlace]
    let first = places.min { ($0.file, $0.line) < ($1.file, $1.line) } ?? firstPlace
    return UsedName(name: name, firstPlace: first, count: count + other.count)
  }
}

extension FileAnalyzer {
  /// For each edge that leaves these modules, the names that its source uses through it. The most used come first.
  package func usedNames(onEdgesOf modules: [Module]) throws -> [ModulePair: [UsedName]] {
    let units = modules.map { CompilationUnit($0) }.unique()
    try index.load(units)
    prepareUses(in: units.flatMap(index.files))
    let filesByModule = Dictionary(grouping: units.flatMap(index.files), by: \.scope.module)
    var names: [ModulePair: [UsedName]] = [:]
    for module in modules {
      let byModule = usedNames(in: filesByModule[module] ?? [])
      for edge in index.graph.edges[module.id] {
        let shown = index.modules(shownBy: edge.target).flatMap { byModule[$0.id] ?? [:] }
        let merged = Dictionary(shown) { $0.adding($1) }
        let ranked = merged.values.sorted { (-$0.count, $0.name) < (-$1.count, $1.name) }
        names[ModulePair(from: module, target: edge.target)] = ranked
      }
    }
    return names
  }

  /// The names that some files use, by the id of the module at the other end of their edge.
  private func usedNames(in files: [OutlinedFile]) -> [Int: [Name: UsedName]] {
    var names: [Int: [Name: UsedName]] = [:]
    for file in files {
      let own = file.scope.module
      let all = index.manifest.sharesTarget(own) ? index.usesOfOtherModules(in: file) : uses(in: file)
      for use in all where !use.isNested {
        let target = use.module.host === own.host ? use.module : use.module.host
        func first() -> UsedName {
          UsedName(name: use.name, firstPlace: Location(file.path, line: use.line), count: 0)
        }
        names[target.id, default: [:]][use.declaration.name, default: first()].count += 1
      }
    }
    return names
  }
}
