import LintelManifest
import LintelReports
import LintelRules
import LintelSources

struct GraphCommand: Command {
  let usage: Usage = Usage(
    name: "graph",
    summary: "Print the module graph, with its violations.",
    details: "'lintel graph --format html > graph.html' gives one page that works offline.",
    options: [
      .format(GraphFormat.self),
      Usage.Option(
        name: "--focus",
        value: "MODULE",
        summary: "Only this module, all that it needs and all that needs it."),
    ])

  func run(_ arguments: Arguments, context: CommandContext) throws -> ExitStatus {
    let result = try context.loader.checkResult()
    let manifest = result.inspection.repository.manifest
    let focus = try arguments.value("--focus").map(manifest.requireModule)
    let view = GraphView(result, focus: focus)
    try context.console.print(view.render(arguments.format(default: .json)))
    return .success
  }
}
