import LintelGraph
import LintelManifest
import LintelSources

/// What the import rules need to know about one module, worked out once for all of its files.
struct ImportContext {
  let graph: ModuleGraph
  /// The ids of the modules that its sources may import without listing more.
  private let forSources: [Int]
  private let forTests: [Int]

  init(_ module: Module, on graph: ModuleGraph) {
    func reach(_ listed: [Int]) -> [Int] {
      listed + listed.flatMap { graph.reExports(of: graph.manifest.modules[$0]).compactMap(\.origin.target?.id) }
    }
    self.graph = graph
    forSources = [module.id] + reach(module.dependencies.map(\.module))
    forTests = forSources + reach([module.id] + module.testDependencies.map(\.module))
  }

  var manifest: Manifest { graph.manifest }

  /// Whether the target is listed for this part, or re-exported by a module that is.
  func isDeclared(_ target: Module, for part: Part) -> Bool {
    (part.isTest ? forTests : forSources).contains(target.id)
  }
}
