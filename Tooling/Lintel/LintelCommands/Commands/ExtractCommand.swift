import LintelReports
import LintelSymbols
import LintelUntangling

struct ExtractCommand: Command {
  let usage: Usage = Usage(
    name: "extract",
    summary: "Rank the folder modules in an order in which they can become real modules.",
    details: "Each folder comes after those that it uses, and the ready ones come first.",
    options: [.format(RankingFormat.self)])

  func run(_ arguments: Arguments, context: CommandContext) throws -> ExitStatus {
    let program = try ProgramGraph(readingAllOf: context.loader.repository())
    let report = RankingReport(try ExtractionRanking(program))
    let console = context.console
    try console.print(report.render(arguments.format(default: .text), palette: console.palette))
    return console.finish(.success, keeping: program)
  }
}
