import LintelEditing
import LintelSupport

struct MoveCommand: Command {
  let usage: Usage = Usage(
    name: "move", operands: ["TYPE", "[TYPE...]"],
    summary: "Move the files that declare these types to a module, and fix imports and dependencies everywhere.",
    details: """
      Write Module.Type where two modules declare the name, or the path of a file that declares no type.
      It changes everything or nothing, and never widens access.
      """,
    options: [
      Usage.Option(name: "--to", value: "MODULE", summary: "The module that gets the files."),
      Usage.Option(name: "--kind", value: "KIND", summary: "Make that module, of this kind, if it does not exist."),
      .dryRun,
    ])

  func run(_ call: Invocation) throws -> ExitStatus {
    guard let destination = call.value("--to") else {
      throw Failure("--to is missing", remedy: "Name the module that gets the files: lintel move TYPE --to MODULE.")
    }
    return try call.exclusively {
      let plan = try Refactoring(
        moving: call.operands, to: destination, kind: call.value("--kind"), in: call.repository())
      try call.carryOut(plan, saying: "Moved \(call.operands.unique().listed()) to \(destination).")
    }
  }
}
