import LintelEditing
import LintelSupport

struct RemoveCommand: Command {
  let usage: Usage = Usage(
    name: "remove", operands: ["NAME"], summary: "Delete a module with its tests and wiring, undeclare it and sync.",
    details: "It refuses while a module other than the app depends on it, or if uncommitted work would be lost.",
    options: [.dryRun, Usage.Option(name: "--force", summary: "Delete uncommitted work too.")])

  func run(_ call: Invocation) throws -> ExitStatus {
    try call.exclusively {
      let plan = try Removal(
        of: call.operands[0], force: call.has("--force"), in: call.repository(allowingMissingFolders: true))
      try call.carryOut(plan.changes)
      for warning in plan.warnings { call.console.log(warning.printable) }
      try call.console.print(
        call.has("--dry-run") ? "Nothing was changed.\n" : "Removed \(plan.modules.listed().printable).\n")
    }
  }
}
