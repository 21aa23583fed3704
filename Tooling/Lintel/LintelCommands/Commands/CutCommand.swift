import LintelEditing
import LintelSupport

struct CutCommand: Command {
  let usage: Usage = Usage(
    name: "cut", operands: ["A", "B"],
    summary: "Delete the imports of B that no file of A needs, and the dependency with the last of them.",
    details: "It covers the tests of A too, and needs no rule to be on.", options: [.dryRun])

  func run(_ call: Invocation) throws -> ExitStatus {
    try call.exclusively {
      let module = call.operands[0]
      let target = call.operands[1]
      let plan = try Refactoring(cutting: target, from: module, in: call.repository())
      let isIdle = plan.changes.changes.isEmpty && plan.buildNotes.isEmpty
      try call.carryOut(
        plan, saying: isIdle ? "There is nothing to delete." : "Deleted what \(module) does not need of \(target).")
    }
  }
}
