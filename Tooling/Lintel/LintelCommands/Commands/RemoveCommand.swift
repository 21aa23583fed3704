import LintelEditing
import LintelSupport

struct RemoveCommand: Command {
  let usage: Usage = Usage(
    name: "remove", operands: ["NAME"], summary: "Delete a module with its tests and wiring, undeclare it and sync.",
    details: "It refuses while a module other than the app depends on it, or if uncommitted work would be lost.",
    options: [.dryRun, Usage.Option(name: "--force", summary: "Delete uncommitted work too.")])

  func run(_ call: Invocation) throws -> ExitStatus {
    try call.exclusively {
      let plan = try Removal(of: call.operands[0], force: call.has("--force"), in: call.repository())
      try call.carryOut(plan.changes)
      for place in plan.leftoverImports {
        call.console.log("\(place): warning: this imports \(plan.name), and must go too".printable)
      }
      try call.console.print(call.has("--dry-run") ? "Nothing was changed.\n" : "Removed \(plan.name.printable).\n")
    }
  }
}
