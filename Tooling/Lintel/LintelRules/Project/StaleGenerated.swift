import LintelGeneration
import LintelSources
import LintelSupport

struct StaleGenerated: ProjectRule {
  let info: RuleInfo = RuleInfo(
    id: "stale-generated", summary: "A generated file differs from what `lintel sync` would write.",
    reason: "The build would follow another graph than the one that was checked.",
    remedy: "Run 'lintel sync' and commit the result. Make changes in modules.yaml, not here.",
    failing: [Example(Self.manifest, ["CODEOWNERS": Self.header + "/Cards/ @bank/loans # fails"])],
    passing: [Example(Self.manifest, ["CODEOWNERS": Self.header + "/Cards/ @bank/cards"])])

  private static let header: String = "# \(GeneratedFile.notice)\n\n"
  private static let manifest: String = """
    generate: {codeowners: CODEOWNERS}
    kinds: {feature: {}}
    modules: {Cards: {kind: feature, path: Cards, owner: "@bank/cards"}}
    """

  func check(_ project: Project) throws -> [Finding] {
    try GeneratedFile.all(for: project.manifest).compactMap { file in
      try file.firstStaleLine(in: project.repository.root).map {
        finding(at: Location(file.path, line: $0), "\(file.path) is not what modules.yaml generates")
      }
    }
  }
}
