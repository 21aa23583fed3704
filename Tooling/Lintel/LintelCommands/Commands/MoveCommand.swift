import LintelEditing
import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols
import LintelUntangling

struct MoveCommand: EditingCommand {
  let usage: Usage = Usage(
    name: "move",
    operands: ["TYPE", "[TYPE...]"],
    summary: "Move these types to a module, and fix imports and dependencies everywhere.",
    details: """
      Write Module.Type where two modules declare the name, Type.member for an extension, or a path to move a whole file.
      It changes everything or nothing, and widens access only with --widen.
      """,
    options: [
      Usage.Option(
        name: "--to",
        value: "MODULE",
        summary: "The module that gets them."),
      Usage.Option(
        name: "--kind",
        value: "KIND",
        summary: "Make that module, of this kind, if it does not exist."),
      Usage.Option(
        name: "--widen",
        summary: "Widen the access of what the code that stays behind uses."),
      .dryRun,
    ])

  func run(_ arguments: Arguments, context: CommandContext) throws -> ExitStatus {
    guard let destination = arguments.value("--to") else {
      throw Failure(
        "--to is missing",
        remedy: "Name the module that gets them: lintel move TYPE --to MODULE.")
    }
    try context.loader.lockForWriting()
    let repository = try context.loader.repository()
    let isToFolder = repository.manifest.module(named: destination)?.isFolder == true
    let analyzer = FileAnalyzer(try SymbolIndex(readingAllSourcesOf: repository, withFolderEdges: isToFolder))
    let plan = try Refactoring(
      moving: arguments.operands,
      to: destination,
      kind: arguments.value("--kind"),
      widens: arguments.has("--widen"),
      using: analyzer)
    let moved = arguments.operands.unique().listed()
    try context.writer.apply(plan, summary: "Moved \(moved) to \(destination).")
    return context.console.finish(.success, keeping: analyzer)
  }
}
