import LintelGeneration
import LintelManifest
import LintelSources
import LintelSupport

struct StaleGenerated: ProjectRule {
  let info: RuleInfo = RuleInfo(
    id: "stale-generated",
    summary: "A generated file differs from what `lintel sync` would write.",
    reason: "The build would use another graph, or other code, than the one that was checked.",
    remedy: "Run 'lintel sync' and commit the result. Make changes in the file that it is written from.",
    failing: [
      Example(Self.manifest, ["CODEOWNERS": Self.header + "/Cards/ @bank/loans # fails"])
    ],
    passing: [
      Example(Self.manifest, ["CODEOWNERS": Self.header + "/Cards/ @bank/cards"])
    ])

  private static let header: String = "# \(GeneratedFile.notice)\n\n"
  private static let manifest: String = """
    generate: {codeowners: CODEOWNERS}
    kinds: {feature: {}}
    modules: {Cards: {kind: feature, path: Cards, owner: "@bank/cards"}}
    """

  func check(_ project: Project) throws -> [Finding] {
    let root = project.repository.root
    let files = try GeneratedFile.all(
      for: project.manifest, in: root, input: project.generatorInput)
    return try files.compactMap { file in
      guard let line = try file.firstStaleLine(in: root) else { return nil }
      return finding(at: Location(file.path, line: line), message(for: file))
    }
  }

  private func message(for file: GeneratedFile) -> String {
    guard file.text != nil else {
      return "\(file.path) was generated from a file that is gone"
    }
    let source = file.sources.first ?? Manifest.fileName
    return "\(file.path) is not what \(source) generates"
  }
}

extension Project {
  var generatorInput: GeneratorInput {
    GeneratorInput(manifest: manifest, index: tree.index)
  }
}
