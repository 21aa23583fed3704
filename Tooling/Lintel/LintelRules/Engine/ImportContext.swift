import LintelGraph
import LintelManifest
import LintelSources

/// What the import rules need to know about the repository.
struct ImportContext: Sendable {
  let graph: ModuleGraph
  let exports: ExportGraph
  /// Nil when no module has `unknown-import` on.
  let outsideModules: OutsideModules?
  /// The modules that each module reaches through declared edges. Nil when no module links transitively.
  private let declaredReach: Reachability?

  init(on graph: ModuleGraph, outsideModules: OutsideModules? = nil) {
    self.graph = graph
    exports = ExportGraph(graph)
    self.outsideModules = outsideModules
    let modules = graph.manifest.modules
    if modules.contains(where: { $0.linking == .transitive }) {
      let successors = modules.map { $0.dependencies.map(\.module) }
      declaredReach = Reachability(successors: successors)
    } else {
      declaredReach = nil
    }
  }

  var manifest: Manifest { graph.manifest }

  /// Whether the build links `target` into `module` even though the module does not list it.
  func isLinkedImplicitly(_ target: Module, into module: Module) -> Bool {
    // CocoaPods adds its pods to the targets of a project by itself.
    let isPod = target.build?.system == .cocoapods
    if isPod, module.isDiscovered, module.build?.system != .cocoapods {
      return true
    }
    return switch module.linking {
    case .direct: false
    case .transitive:
      declaredReach?.reaches(from: module.id, to: target.id) == true
    case .implicit: true
    }
  }

  /// Whether the importer lists the imported module, or lists a module that re-exports it.
  func isDeclared(_ found: ResolvedImport) -> Bool {
    func provides(_ id: Int) -> Bool {
      id == found.target?.id || exports.module(id, brings: found)
    }
    let module = found.scope.module.host
    if found.target === module { return true }
    if module.dependencies.contains(where: { provides($0.module) }) {
      return true
    }
    guard found.scope.isTest else { return false }
    return provides(module.id)
      || module.testDependencies.contains { provides($0.module) }
  }
}
