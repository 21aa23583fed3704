import LintelManifest
import LintelSyntax

struct ViewModelSize: CodeRule {
  let info: RuleInfo = RuleInfo(
    id: "view-model-size", activation: .optIn,
    summary: "A `…ViewModel` type passes 200 lines, or `settings.view_model_lines`, with its extensions in any file.",
    reason: "A view model that keeps growing has taken on business rules, or a second screen.",
    remedy: "Move its rules into use cases, or split the screen.",
    failing: [
      Example(
        Self.manifest,
        [
          "Cards/List.swift": """
          final class ListViewModel { // fails
            var cards: [Card] = []
          }
          """,
          "Cards/List+Freeze.swift": """
          extension ListViewModel {
            func freeze() {}
          }
          """,
        ])
    ],
    passing: [
      Example(
        Self.manifest,
        [
          "Cards/List.swift": """
          final class ListViewModel {
            var cards: [Card] = []
            func freeze() {}
          }
          """
        ])
    ])

  private static let manifest: String = """
    settings: {view_model_lines: 4}
    kinds: {feature: {rules: [view-model-size]}}
    modules: {Cards: {kind: feature, path: Cards}}
    """

  func check(_ code: ModuleCode) -> [Hit] {
    let limit = code.settings.viewModelLines
    let types = code.types(endingIn: "ViewModel")
    var lines = [Int](repeating: 0, count: types.count)
    let parts = types.indices.flatMap { type in types[type].map { (type: type, site: $0) } }
    for (file, parts) in Dictionary(grouping: parts, by: \.site.file) {
      for (part, count) in zip(parts, code.facts[file].source.lineCounts(of: parts.map(\.site.declaration.span))) {
        lines[part.type] += count
      }
    }
    return zip(types, lines).filter { $1 > limit }.map { parts, count in
      parts[0].hit(
        "\(parts[0].name) has \(count) lines\(parts.count > 1 ? " with its extensions" : ""), over the limit of \(limit)"
      )
    }
  }
}
