import LintelManifest
import LintelSources
import LintelSupport

/// One module's dependence on another, declared, imported or both. Inside one target it comes from names.
package struct Edge: Sendable {
  package let source: Module
  package let target: Module
  /// The entry in modules.yaml.
  package fileprivate(set) var declaration: Location?
  /// The first import.
  package fileprivate(set) var firstImport: Location?

  /// The first use of a name, if both ends are parts of one target.
  package fileprivate(set) var firstUse: Location?

  /// Whether a folder module uses what is left of its host. No loop and no forbidden chain goes through such an edge.
  package var leadsToOwnHost: Bool { target === source.partOf }

  /// Whether it is declared, or has no list that it could be missing from.
  package var isAccountedFor: Bool { declaration != nil || firstUse != nil || source.isFolder }

  /// The best place to show for it.
  package var location: Location { firstImport ?? firstUse ?? declaration ?? source.location }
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
  /// A host has the imports of its folder modules as well, since it links them.
  package let edges: [[Edge]]
  /// The `@_exported` imports of each module's sources, by module id.
  let exports: [[ResolvedImport]]

  /// What the files of each module use of the other parts of their target, in order of path.
  package let folderUses: [Module: [FolderUse]]

  /// - Parameter folderUses: Without them, the graph has no edges between the parts of a target.
  package init(manifest: Manifest, scanned: [ScannedModule], folderUses: [Module: [FolderUse]] = [:]) {
    self.manifest = manifest
    self.scanned = scanned
    self.folderUses = folderUses
    let compiled = manifest.hasFolderModules ? manifest.modules.map { scanned.compiled(by: $0, in: manifest) } : scanned
    edges = compiled.parallelMap(minimum: 256) {
      Self.edges(of: $0, forTests: false, in: manifest) + Self.edges(for: folderUses[$0.module] ?? [])
    }
    exports = compiled.map { module in
      module.importGroups.compactMap { group in
        let found = group[0]
        return found.isExported && !found.scope.isTestFolder ? found : nil
      }
    }
  }

  package convenience init(_ repository: Repository, tree: SourceTree? = nil) throws {
    self.init(manifest: repository.manifest, scanned: try repository.scanImports(in: tree))
  }

  /// For each module, the ids of those that its edges lead to, without its own host.
  package var successors: [[Int]] {
    edges.map { $0.filter { !$0.leadsToOwnHost }.map(\.target.id) }
  }

  /// The imports and file counts of a module together with its folder modules.
  package func compiled(by module: Module) -> ScannedModule {
    scanned.compiled(by: module, in: manifest)
  }

  /// The edges of a module's `tests` folder.
  package func testEdges(of module: Module) -> [Edge] {
    Self.edges(of: scanned[module.id], forTests: true, in: manifest)
  }

  private static func edges(for uses: [FolderUse]) -> [Edge] {
    var seen: Set<Module> = []
    return uses.filter { seen.insert($0.target).inserted }.map {
      Edge(source: $0.scope.module, target: $0.target, firstUse: $0.location)
    }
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
      guard let target = found.target, target !== module.host else { continue }
      if let index = edges.firstIndex(where: { $0.target === target }) {
        if edges[index].firstImport == nil { edges[index].firstImport = found.location }
      } else {
        edges.append(Edge(source: module, target: target, firstImport: found.location))
      }
    }
    return edges
  }
}

extension [ScannedModule] {
  fileprivate func compiled(by module: Module, in manifest: Manifest) -> ScannedModule {
    self[module.id].adding(manifest.folders(of: module).map { self[$0.id] })
  }
}
