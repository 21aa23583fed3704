import LintelEditing
import LintelSupport

struct RemoveCommand: EditingCommand {
  let usage: Usage = Usage(
    name: "remove",
    operands: ["NAME"],
    summary: "Delete a module with its tests and wiring, undeclare it and sync.",
    details: "It refuses while a module other than the app depends on it, or if uncommitted work would be lost.",
    options: [
      .dryRun,
      Usage.Option(name: "--force", summary: "Delete uncommitted work too."),
    ])

  func run(_ arguments: Arguments, context: CommandContext) throws -> ExitStatus {
    try context.loader.lockForWriting()
    let repository = try context.loader.repository(allowingMissingFolders: true)
    let force = arguments.has("--force")
    let plan = try Removal(of: arguments.operands[0], force: force, in: repository)
    try context.writer.apply(plan.changes)
    for warning in plan.warnings { context.console.log(warning.printable) }
    let removed = "Removed \(plan.modules.listed().printable)."
    let summary = context.writer.isDryRun ? "Nothing was changed." : removed
    try context.console.print(summary + "\n")
    return .success
  }
}
