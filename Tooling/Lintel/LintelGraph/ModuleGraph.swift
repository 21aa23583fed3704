import LintelManifest
import LintelSources
import LintelSupport

/// One module's dependence on another, declared, imported or both.
package struct Edge: Sendable {
  package let source: Module
  package let target: Module
  /// The entry in modules.yaml.
  package fileprivate(set) var declaration: Location?
  /// The first import.
  package fileprivate(set) var firstImport: Location?

  /// The best place to show for it.
  package var location: Location { firstImport ?? declaration ?? source.location }
}

extension [Edge] {
  /// A chain of edges as "A → B → C".
  package var arrows: String {
    let names = prefix(1).map(\.source.name) + map(\.target.name)
    return names.joined(separator: " → ")
  }
}

/// The modules of a repository and the edges between them.
package final class ModuleGraph: Sendable {
  package let manifest: Manifest
  /// The imports and file counts of each module, by module id.
  package let scanned: [ScannedModule]
  /// The edges of each module's sources, by module id: declared ones first. A test module's are here too.
  package let edges: [[Edge]]
  /// The `@_exported` imports of each module's sources, by module id.
  let exports: [[ResolvedImport]]

  package init(manifest: Manifest, scanned: [ScannedModule]) {
    self.manifest = manifest
    self.scanned = scanned
    edges = scanned.parallelMap(minimum: 256) {
      Self.edges(of: $0, forTests: false, in: manifest)
    }
    exports = scanned.map { module in
      module.importGroups.compactMap { group in
        let found = group[0]
        return found.isExported && !found.scope.isTestFolder ? found : nil
      }
    }
  }

  package convenience init(_ repository: Repository, tree: SourceTree? = nil) throws {
    self.init(manifest: repository.manifest, scanned: try repository.scanImports(in: tree))
  }

  /// For each module, the ids of those that its edges lead to.
  package var successors: [[Int]] { edges.map { $0.map(\.target.id) } }

  /// The edges of a module's `tests` folder.
  package func testEdges(of module: Module) -> [Edge] {
    Self.edges(of: scanned[module.id], forTests: true, in: manifest)
  }

  private static func edges(
    of scanned: ScannedModule,
    forTests: Bool,
    in manifest: Manifest
  ) -> [Edge] {
    let module = scanned.module
    var edges = (forTests ? module.testDependencies : module.dependencies).map {
      let target = manifest.modules[$0.module]
      return Edge(source: module, target: target, declaration: $0.location)
    }
    for found in scanned.distinctImports where found.scope.isTestFolder == forTests {
      guard let target = found.target, target !== module else { continue }
      if let index = edges.firstIndex(where: { $0.target === target }) {
        if edges[index].firstImport == nil { edges[index].firstImport = found.location }
      } else {
        edges.append(Edge(source: module, target: target, firstImport: found.location))
      }
    }
    return edges
  }
}
