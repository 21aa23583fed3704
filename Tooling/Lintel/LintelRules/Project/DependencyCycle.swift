import LintelGraph
import LintelManifest

struct DependencyCycle: GraphRule {
  let info: RuleInfo = RuleInfo(
    id: "dependency-cycle",
    summary:
      "Declared or imported edges form a loop. Modules that all reach each other get one finding, with their shortest loop.",
    reason: "Modules in a loop cannot be built, understood or replaced one at a time.",
    remedy: "Cut one edge: move what both sides need to a module of its own, or turn the edge around with a protocol.",
    failing: [
      Example(Self.manifest + " # fails", ["Log/Upload.swift": "import Net"])
    ],
    passing: [Example(Self.manifest, ["Tests/LogTests.swift": "import Net"])])

  private static let manifest: String = """
    kinds: {core: {may_depend_on: [core]}}
    modules:
      Log: {kind: core, path: Log, tests: Tests, test_dependencies: [Net]}
      Net: {kind: core, path: Net, dependencies: [Log]}
    """

  func check(_ project: Project) -> [Finding] {
    project.graph.cycles.compactMap { loop in
      guard let first = loop.first else { return nil }
      // The module and target are always those of the first edge, so that a baseline entry holds when lines move.
      let place = loop.lazy.compactMap(\.declaration).first ?? first.location
      var finding = finding(
        at: place, module: first.source, target: first.target.name,
        "These modules form a loop: \(loop.arrows)")
      finding.loop = [first.source.name] + loop.map(\.target.name)
      return finding
    }
  }
}
