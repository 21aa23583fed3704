import LintelSources
import LintelSupport

struct UnassignedSource: ProjectRule {
  let info: RuleInfo = RuleInfo(
    id: "unassigned-source",
    summary: "A Swift file is in no module and is not excluded. Package manifests do not count.",
    reason: "No rule holds for a file outside every module, so it is where violations would go to hide.",
    remedy: "Move it into a module, declare its folder in modules.yaml, or list it under 'exclude'.",
    failing: [Example(Self.manifest, ["Scripts/Release.swift": "import Cards // fails"])],
    passing: [Example("exclude: [Scripts]\n" + Self.manifest, ["Scripts/Release.swift": "import Cards"])])

  private static let manifest: String = """
    kinds: {feature: {}}
    modules: {Cards: {kind: feature, path: Cards}}
    """

  func check(_ project: Project) -> [Finding] {
    project.tree.unowned.filter { $0.hasSuffix(".swift") }.map {
      finding(at: Location($0), "This file is in no module")
    }
  }
}
