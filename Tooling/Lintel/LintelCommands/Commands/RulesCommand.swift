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
      name: "rules", operands: ["[ID]"], suggestions: Catalog.rules.map(\.info.id),
      summary: "List the rules, or explain one with a failing and a passing example.", options: [.format(Format.self)])
  }

  func run(_ call: Invocation) throws -> ExitStatus {
    let format: Format = call.format(default: .text)
    // The built-in rules can be looked up anywhere, even beside a modules.yaml that is broken.
    let manifest = try call.findRoot().flatMap {
      try? Repository(root: $0, vocabulary: Catalog.vocabulary, allowingMissingFolders: true).manifest
    }
    let rules = (manifest.map(Catalog.rules(for:)) ?? Catalog.rules).map(\.info)
    let chosen = try call.operands.first.map { id in
      guard let rule = rules.first(where: { $0.id == id }) else {
        throw Failure.unknown("rule", id, among: rules.map(\.id))
      }
      return rule
    }
    switch format {
    case .markdown: try call.console.print(RuleReference.markdown(of: chosen.map { [$0] } ?? rules))
    case .text: try call.console.print(chosen.map(RuleReference.page) ?? RuleReference.index(of: rules))
    }
    return .success
  }
}
