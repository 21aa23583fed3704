import LintelManifest
import LintelReports
import LintelRules
import LintelSources
import LintelSupport

struct RulesCommand: Command {
  private enum Format: String, CaseIterable {
    case text, markdown
  }

  var usage: Usage {
    Usage(
      name: "rules",
      operands: ["[ID]"],
      suggestions: Catalog.rules.map(\.info.id),
      summary: "List the rules, or explain one with a failing and a passing example.",
      options: [.format(Format.self)])
  }

  func run(_ arguments: Arguments, context: CommandContext) throws -> ExitStatus {
    let format: Format = arguments.format(default: .text)
    // The built-in rules can be looked up anywhere, even beside a modules.yaml that is broken.
    let repository = try context.locator.findRoot().flatMap {
      try? Repository(root: $0, vocabulary: Catalog.vocabulary, allowingMissingFolders: true)
    }
    let configured = repository.map { Catalog.rules(for: $0.manifest) }
    let rules = (configured ?? Catalog.rules).map(\.info)
    let chosen = try arguments.operands.first.map { id in
      guard let rule = rules.first(where: { $0.id == id }) else {
        throw Failure.unknown("rule", id, among: rules.map(\.id))
      }
      return rule
    }
    let text =
      switch format {
      case .markdown: RuleReference.markdown(of: chosen.map { [$0] } ?? rules)
      case .text: chosen.map(RuleReference.page) ?? RuleReference.index(of: rules)
      }
    try context.console.print(text)
    return .success
  }
}
