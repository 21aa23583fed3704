import LintelReports
import LintelRules
import LintelSymbols
import LintelUntangling

struct UntangleCommand: Command {
  let usage: Usage = Usage(
    name: "untangle",
    summary: "Plan how to cut every forbidden edge and loop, cheapest first.",
    details: "It changes nothing. Findings that the baseline or an exception allows are planned for too.",
    options: [.format(UntangleFormat.self)])

  func run(_ arguments: Arguments, context: CommandContext) throws -> ExitStatus {
    let analyzer = FileAnalyzer(try SymbolIndex(withFolderEdges: context.loader.repository()))
    let plan = try UntanglingPlan(forAllOf: analyzer)
    let format: UntangleFormat = arguments.format(default: .text)
    let console = context.console
    try console.print(UntangleReport(plan).render(format, palette: console.palette))
    return console.finish(.success, keeping: analyzer)
  }
}
