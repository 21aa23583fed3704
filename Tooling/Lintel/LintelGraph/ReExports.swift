import LintelManifest
import LintelSources

/// A module or framework that comes along with an import, through `@_exported`.
package struct ReExport: Sendable {
  /// The `@_exported import` that names it.
  package let origin: ResolvedImport
  /// The index of the re-export that led here, or nil if the imported module itself exports it.
  fileprivate let previous: Int?
}

extension [ReExport] {
  /// The names from the imported module to the re-export at this index.
  package func chain(to index: Int) -> [String] {
    let backwards = sequence(first: self[index]) { $0.previous.map { self[$0] } }
    let steps = backwards.reversed()
    let exportedNames = steps.map { $0.origin.target?.name ?? $0.origin.name }
    return steps.prefix(1).map(\.origin.scope.module.name) + exportedNames
  }
}

extension ModuleGraph {
  /// Everything that the module re-exports, directly or through other modules, nearest first.
  package func reExports(of module: Module) -> [ReExport] {
    guard !exports[module.id].isEmpty else { return [] }
    var seen: Set<String> = [module.importName]
    var found: [ReExport] = []
    func add(from exporter: Module, previous: Int?) {
      for export in exports[exporter.id] where seen.insert(export.name).inserted {
        found.append(ReExport(origin: export, previous: previous))
      }
    }
    add(from: module, previous: nil)
    var index = 0
    while index < found.count {
      if let next = found[index].origin.target { add(from: next, previous: index) }
      index += 1
    }
    return found
  }
}
