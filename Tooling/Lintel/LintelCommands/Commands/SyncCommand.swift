import LintelGeneration
import LintelManifest
import LintelSources
import LintelSupport

struct SyncCommand: EditingCommand {
  let usage: Usage = Usage(
    name: "sync",
    summary: "Write the generated files: Package.swift, CODEOWNERS and generated Swift.",
    options: [.dryRun])

  func run(_ arguments: Arguments, context: CommandContext) throws -> ExitStatus {
    try context.loader.lockForWriting()
    let repository = try context.loader.repository()
    var changes = ChangeSet(root: repository.root)
    let notes = try changes.sync(repository.manifest, in: repository.root)
    for note in notes { context.console.log(note) }
    try context.writer.apply(changes)
    guard changes.changes.isEmpty else { return .success }
    let message =
      repository.manifest.generation.isEmpty
      ? "modules.yaml has no 'generate', so there is nothing to write.\n"
      : "The generated files are up to date.\n"
    try context.console.print(message)
    return .success
  }
}
