import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols
import LintelUntangling

struct WhyCommand: Command {
  let usage: Usage = Usage(
    name: "why",
    operands: ["A", "B"],
    summary: "Show the shortest chains by which A depends on B, with the line and the names of each hop.",
    details: "B may be a module from outside the repository, such as UIKit.")

  func run(_ arguments: Arguments, context: CommandContext) throws -> ExitStatus {
    let repository = try context.loader.repository()
    let manifest = repository.manifest
    let source = try manifest.requireModule(arguments.operands[0])
    let analyzer = FileAnalyzer(try SymbolIndex(withFolderEdges: repository))
    let explainer = ChainExplainer(analyzer: analyzer)
    let name = arguments.operands[1]
    let lines: [String]
    if manifest.module(named: name) == nil, explainer.isFramework(name) {
      lines = try explainer.explain(from: source, toFramework: name)
    } else {
      lines = try explainer.explain(from: source, to: manifest.requireModule(name))
    }
    try context.console.print(lines.map(\.printable).text)
    return .success
  }
}
