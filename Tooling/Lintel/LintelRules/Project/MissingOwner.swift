import LintelManifest

struct MissingOwner: ProjectRule {
  let info: RuleInfo = RuleInfo(
    id: "missing-owner", activation: .optIn, summary: "A module has no `owner`.",
    reason: "Code that no team answers for gets no review and no repair.",
    remedy: "Add owner: \"@org/team\" to it in modules.yaml.",
    failing: [Example(manifest: Self.kinds + "\nmodules: {Cards: {kind: feature, path: Cards}} # fails")],
    passing: [
      Example(manifest: Self.kinds + "\nmodules: {Cards: {kind: feature, path: Cards, owner: \"@bank/cards\"}}")
    ])

  private static let kinds: String = "kinds: {feature: {rules: [missing-owner]}}"

  func check(_ project: Project) -> [Finding] {
    project.manifest.modules.filter { $0.owner == nil && $0.kind.rules.contains(info.id) }.map {
      finding(at: $0.location, module: $0, "\($0.name) has no owner")
    }
  }
}
