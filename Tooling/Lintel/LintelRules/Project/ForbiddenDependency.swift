import LintelGraph
import LintelManifest
import LintelSupport

struct ForbiddenDependency: GraphRule {
  let info: RuleInfo = RuleInfo(
    id: "forbidden-dependency",
    summary:
      "A module lists one that its kind, its tags or `visible_to` rule out, or reaches one in the `never_depends_on` of itself or its kind.",
    reason: "A declared edge is built and linked whether or not a file imports it.",
    remedy: "Remove the entry, and move what is shared to a module that both may depend on.",
    failing: [
      Example(
        manifest: """
          kinds: {core: {may_depend_on: [core]}}
          modules:
            Net: {kind: core, path: Net, dependencies: [Cache], never_depends_on: [Disk]} # fails
            Cache: {kind: core, path: Cache, dependencies: [Disk]}
            Disk: {kind: core, path: Disk}
          """)
    ],
    passing: [
      Example(
        manifest: """
          kinds: {feature: {}}
          modules:
            PayUI: {kind: feature, group: Pay, path: PayUI, dependencies: [PayData]}
            PayData: {kind: feature, group: Pay, path: PayData}
          """)
    ])

  func check(_ project: Project) -> [Finding] {
    var chainFinder = ForbiddenChainFinder(project.graph)
    return project.manifest.modules.flatMap {
      banned(in: $0, project.manifest) + reached(from: $0, on: project.graph, chainFinder: &chainFinder)
    }
  }

  private func banned(in module: Module, _ manifest: Manifest) -> [Finding] {
    [(module.dependencies, false), (module.testDependencies, true)].flatMap { entries, isForTests in
      entries.compactMap { entry in
        let scope = SourceScope(module, isTestFolder: isForTests)
        let target = manifest.modules[entry.module]
        guard let ban = scope.ban(on: target) else { return nil }
        let (reason, remedy) = manifest.explain(ban, from: scope, to: target)
        return finding(
          at: entry.location, module: module, target: target.name,
          "\(scope.does("list")) \(target.name), but \(reason)",
          fix: remedy)
      }
    }
  }

  private func reached(from module: Module, on graph: ModuleGraph, chainFinder: inout ForbiddenChainFinder) -> [Finding]
  {
    guard !module.neverDependsOn.isEmpty else { return [] }
    return graph.edges[module.id].flatMap { edge in
      chainFinder.chains(from: module, through: edge.target).compactMap { chain -> Finding? in
        // A direct edge that is only imported, or is banned anyway, has its finding already.
        if chain.end === edge.target, edge.declaration == nil || SourceScope(module).ban(on: chain.end) != nil {
          return nil
        }
        return finding(
          at: edge.declaration ?? edge.location, module: module, target: chain.end.name,
          "\(module.name) must never depend on \(chain.end.name), but does: \(module.name) → \(chain.arrows)",
          fix: "Cut one edge of the chain: take what is needed through a protocol, and let the app pass it in.")
      }
    }
  }
}
