import LintelGraph
import LintelManifest
import LintelSources

/// What the import rules need to know about the repository.
struct ImportContext: Sendable {
  let graph: ModuleGraph
  let exports: ExportGraph
  /// Nil when no module has `unknown-import` on.
  let outsideModules: OutsideModules?
  /// What each module reaches through declared edges. Nil when no build allows that much.
  private let declared: Reachability?

  init(on graph: ModuleGraph, outsideModules: OutsideModules? = nil) {
    let manifest = graph.manifest
    self.graph = graph
    exports = ExportGraph(graph)
    self.outsideModules = outsideModules
    let isTransitive = manifest.modules.contains { $0.linking == .transitive }
    declared = isTransitive ? Reachability(successors: manifest.modules.map { $0.dependencies.map(\.module) }) : nil
  }

  var manifest: Manifest { graph.manifest }

  /// Whether the importer's build gives it the module, though its list does not name that.
  func isLinkedImplicitly(_ target: Module, into module: Module) -> Bool {
    // CocoaPods adds its pods to the targets of a project by itself.
    if target.build?.system == .cocoapods, module.isDiscovered, module.build?.system != .cocoapods { return true }
    switch module.linking {
    case .direct: return false
    case .transitive: return declared?.reaches(from: module.id, to: target.id) == true
    case .implicit: return true
    }
  }

  /// Whether the imported module is listed for the part that imports it, or re-exported by a module that is.
  func isDeclared(_ found: ResolvedImport) -> Bool {
    let module = found.scope.module
    let brings = { (id: Int) in id == found.target?.id || exports.module(id, brings: found) }
    if found.target === module || module.dependencies.contains(where: { brings($0.module) }) { return true }
    return found.scope.isTest && (brings(module.id) || module.testDependencies.contains { brings($0.module) })
  }
}
