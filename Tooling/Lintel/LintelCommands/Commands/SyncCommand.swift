import LintelGeneration
import LintelManifest
import LintelSources
import LintelSupport

struct SyncCommand: Command {
  let usage: Usage = Usage(
    name: "sync", summary: "Write the generated files: Package.swift, CODEOWNERS and generated Swift.",
    options: [.dryRun])

  func run(_ call: Invocation) throws -> ExitStatus {
    try call.exclusively {
      let repository = try call.repository()
      var changes = ChangeSet(root: repository.root)
      let notes = try changes.sync(repository.manifest, in: repository.root)
      for note in notes { call.console.log(note) }
      try call.carryOut(changes)
      guard changes.changes.isEmpty else { return }
      let generates = !repository.manifest.generation.isEmpty
      try call.console.print(
        generates
          ? "The generated files are up to date.\n" : "modules.yaml has no 'generate', so there is nothing to write.\n")
    }
  }
}
