import LintelGraph
import LintelManifest
import LintelSources

/// What the import rules need to know about the repository.
struct ImportContext: Sendable {
  let graph: ModuleGraph
  let exports: ExportGraph

  init(on graph: ModuleGraph) {
    self.graph = graph
    exports = ExportGraph(graph)
  }

  var manifest: Manifest { graph.manifest }

  /// Whether the imported module is listed for the part that imports it, or re-exported by a module that is.
  func isDeclared(_ found: ResolvedImport) -> Bool {
    let module = found.part.module
    let brings = { (id: Int) in id == found.target?.id || exports.module(id, brings: found) }
    if found.target === module || module.dependencies.contains(where: { brings($0.module) }) { return true }
    return found.part.isTest && (brings(module.id) || module.testDependencies.contains { brings($0.module) })
  }
}
