import LintelBazel
import LintelGeneration
import LintelManifest
import LintelSources
import LintelSupport

struct ExportCommand: EditingCommand {
  private static let systems: [String] = ["bazel"]

  let usage: Usage = Usage(
    name: "export",
    operands: ["SYSTEM"],
    suggestions: systems,
    summary: "Write the graph as a Bazel workspace for rules_swift, with the policy as visibility.",
    details: """
      SYSTEM is bazel. It replaces only files that it wrote. To have 'lintel sync' keep them, add 'bazel: true' under
      'generate' in modules.yaml.
      """,
    options: [
      .dryRun,
      Usage.Option(name: "--remove", summary: "Delete the files that it wrote."),
    ])

  func run(_ arguments: Arguments, context: CommandContext) throws -> ExitStatus {
    let system = arguments.operands[0]
    guard Self.systems.contains(system) else {
      throw Failure.unknown("build system", system, among: Self.systems)
    }
    try context.loader.lockForWriting()
    let repository = try context.loader.repository()
    let changes: ChangeSet
    let noChangeMessage: String
    if arguments.has("--remove") {
      changes = try removal(from: repository)
      noChangeMessage = "There are no exported files.\n"
    } else {
      changes = try export(repository, console: context.console)
      noChangeMessage = "The Bazel files are up to date.\n"
    }
    try context.writer.apply(changes)
    if changes.changes.isEmpty { try context.console.print(noChangeMessage) }
    return .success
  }

  private func export(_ repository: Repository, console: Console) throws -> ChangeSet {
    var changes = ChangeSet(root: repository.root)
    let index = try repository.index()
    let input = GeneratorInput(manifest: repository.manifest, index: index)
    for note in try changes.exportBazel(from: input) { console.log(note) }
    return changes
  }

  private func removal(from repository: Repository) throws -> ChangeSet {
    guard !repository.manifest.generation.keepsBazelFiles else {
      throw Failure(
        "'lintel sync' keeps the Bazel files, and would write them again",
        remedy: "Take 'bazel' out of 'generate' in modules.yaml first.")
    }
    var changes = ChangeSet(root: repository.root)
    let index = try repository.index()
    let exported = try BazelExport.writtenFiles(for: repository.manifest, in: index)
    for path in exported { try changes.delete(path) }
    return changes
  }
}
