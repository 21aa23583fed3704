import LintelEditing
import LintelReports
import LintelSupport
import LintelSymbols
import LintelUntangling

struct ExtractCommand: EditingCommand {
  let usage: Usage = Usage(
    name: "extract",
    operands: ["[NAME|PATH...]"],
    summary: "Make a real module of a folder module, a folder or files. With no operand, rank the folder modules.",
    details: """
      It moves the files, widens access, adds imports and edits the build, or lists all that is in the way.
      In the ranking, each folder comes after those that it uses, and the ready ones come first.
      """,
    options: [
      Usage.Option(name: "--to", value: "MODULE", summary: "The module's name, if it is not that of the folder."),
      Usage.Option(name: "--kind", value: "KIND", summary: "The module's kind, if it is not that of the folder."),
      Usage.Option(name: "--with-needs", summary: "Take along the files of the target that these need."),
      .dryRun,
      .format(RankingFormat.self),
    ])

  func run(_ arguments: Arguments, context: CommandContext) throws -> ExitStatus {
    try requireFittingOptions(arguments)
    guard !arguments.operands.isEmpty else { return try rank(arguments, context: context) }
    try context.loader.lockForWriting()
    let request = Extraction.Request(
      operands: arguments.operands,
      name: arguments.value("--to"),
      kind: arguments.value("--kind"),
      takesNeeds: arguments.has("--with-needs"))
    let extraction = try Extraction(request, in: context.loader.repository())
    try context.writer.apply(extraction)
    return .success
  }

  private func rank(_ arguments: Arguments, context: CommandContext) throws -> ExitStatus {
    let program = try ProgramGraph(readingAllOf: context.loader.repository())
    let report = RankingReport(try ExtractionRanking(program))
    let console = context.console
    try console.print(report.render(arguments.format(default: .text), palette: console.palette))
    return console.finish(.success, keeping: program)
  }

  private func requireFittingOptions(_ arguments: Arguments) throws {
    let isGiven = { (option: String) in arguments.has(option) || arguments.value(option) != nil }
    if !arguments.operands.isEmpty, isGiven("--format") {
      throw Failure("--format is for the ranking", remedy: "Leave it out, or leave out what to extract.")
    }
    if arguments.operands.isEmpty, let option = ["--to", "--kind", "--with-needs"].first(where: isGiven) {
      throw Failure("\(option) needs something to extract", remedy: "Name a folder module, a folder or files.")
    }
  }
}
