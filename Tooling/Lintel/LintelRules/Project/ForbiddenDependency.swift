import LintelGraph
import LintelManifest

struct ForbiddenDependency: ProjectRule {
  let info: RuleInfo = RuleInfo(
    id: "forbidden-dependency",
    summary: "A module lists one that its kind or `visible_to` rules out, or reaches one in its `never_depends_on`.",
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
    project.manifest.modules.flatMap { banned(in: $0, project.manifest) + reached(from: $0, project) }
  }

  private func banned(in module: Module, _ manifest: Manifest) -> [Finding] {
    [(module.dependencies, false), (module.testDependencies, true)].flatMap { entries, isForTests in
      entries.compactMap { entry in
        let (part, target) = (Part(module, isTestFolder: isForTests), manifest.modules[entry.module])
        guard let ban = part.ban(on: target) else { return nil }
        let (reason, remedy) = manifest.explain(ban, from: part, to: target)
        return finding(
          at: entry.location, module: module, target: target.name, "\(part.does("list")) \(target.name), but \(reason)",
          fix: remedy)
      }
    }
  }

  private func reached(from module: Module, _ project: Project) -> [Finding] {
    module.neverDependsOn.flatMap { id in
      let avoided = project.manifest.modules[id]
      return project.graph.edges[module.id].compactMap { edge -> Finding? in
        let isDirect = edge.target === avoided
        // A direct edge that is only imported, or is banned anyway, has its finding already.
        if isDirect, edge.declaration == nil || Part(module).ban(on: avoided) != nil { return nil }
        guard
          let rest = isDirect
            ? [] : project.graph.shortestChains(from: edge.target, to: avoided, through: { $0 !== module }).first
        else { return nil }
        return finding(
          at: edge.declaration ?? edge.location, module: module, target: avoided.name,
          "\(module.name) must never depend on \(avoided.name), but does: \(([edge] + rest).arrows)",
          fix: "Cut one edge of the chain: take what is needed through a protocol, and let the app pass it in.")
      }
    }
  }
}
