import LintelManifest
import LintelReports
import LintelRules
import LintelSources

struct GraphCommand: Command {
  let usage: Usage = Usage(
    name: "graph", summary: "Print the module graph, with its violations.",
    details: "'lintel graph --format html > graph.html' gives one page that works offline.",
    options: [
      .format(GraphFormat.self),
      Usage.Option(
        name: "--focus", value: "MODULE", summary: "Only this module, all that it needs and all that needs it."),
    ])

  func run(_ call: Invocation) throws -> ExitStatus {
    let checkResult = try call.checkResult()
    let focus = try call.value("--focus").map(checkResult.inspection.repository.manifest.requireModule)
    try call.console.print(GraphView(checkResult, focus: focus).render(call.format(default: .json)))
    return .success
  }
}
