import LintelEditing
import LintelReports
import LintelRules
import LintelSupport
import LintelSymbols
import LintelUntangling

struct UntangleCommand: Command {
  let usage: Usage = Usage(
    name: "untangle",
    summary: "Plan how to cut every forbidden edge and loop, cheapest first.",
    details:
      "Without --apply it changes nothing. Findings that the baseline or an exception allows are planned for too.",
    options: [
      .format(UntangleFormat.self),
      Usage.Option(
        name: "--apply",
        summary: "Carry out every step that has a command, as one change."),
      .dryRun,
    ])

  func run(_ arguments: Arguments, context: CommandContext) throws -> ExitStatus {
    if arguments.has("--apply") { return try apply(arguments, in: context) }
    guard !arguments.has("--dry-run") else {
      throw Failure("--dry-run goes only with --apply", remedy: "Add --apply, or leave both out to see the plan.")
    }
    let analyzer = FileAnalyzer(try SymbolIndex(withFolderEdges: context.loader.repository()))
    let plan = try UntanglingPlan(forAllOf: analyzer)
    let format: UntangleFormat = arguments.format(default: .text)
    let console = context.console
    try console.print(UntangleReport(plan).render(format, palette: console.palette))
    return console.finish(.success, keeping: analyzer)
  }

  private func apply(_ arguments: Arguments, in context: CommandContext) throws -> ExitStatus {
    guard !arguments.has("--format") else {
      throw Failure("--apply does not go with --format", remedy: "Leave one of them out.")
    }
    try context.loader.lockForWriting()
    try ReadLog.recording {
      let execution = try PlanExecution { try context.loader.repository() }
      let report = PlanExecutionReport(
        done: execution.done,
        left: execution.left,
        refusals: execution.refusals,
        findings: (execution.findingsBefore, execution.findingsLeft))
      try context.writer.apply(execution.refactoring, report: report.lines(isDryRun: context.writer.isDryRun))
    }
    return .success
  }
}
