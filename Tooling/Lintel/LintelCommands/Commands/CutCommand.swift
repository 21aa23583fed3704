import LintelEditing
import LintelSupport
import LintelSymbols
import LintelUntangling

struct CutCommand: EditingCommand {
  let usage: Usage = Usage(
    name: "cut",
    operands: ["A", "B"],
    summary: "Delete the imports of B that no file of A needs, and the dependency with the last of them.",
    details: "It covers the tests of A too, and needs no rule to be on.",
    options: [.dryRun])

  func run(_ arguments: Arguments, context: CommandContext) throws -> ExitStatus {
    try context.loader.lockForWriting()
    let module = arguments.operands[0]
    let target = arguments.operands[1]
    let repository = try context.loader.repository()
    let plan = try Refactoring(cutting: target, from: module, using: FileAnalyzer(SymbolIndex(repository)))
    let isEmpty = plan.changes.changes.isEmpty && plan.buildNotes.isEmpty
    let deleted = "Deleted what \(module) does not need of \(target)."
    let summary = isEmpty ? "There is nothing to delete." : deleted
    try context.writer.apply(plan, summary: summary)
    return .success
  }
}
