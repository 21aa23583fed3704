import LintelManifest
import LintelSupport

struct SchemaCommand: Command {
  let usage: Usage = Usage(
    name: "schema",
    summary: "Print the JSON Schema of modules.yaml, for an editor to use.")

  func run(_ arguments: Arguments, context: CommandContext) throws -> ExitStatus {
    try context.console.print(Manifest.schema.document(levels: .max))
    return .success
  }
}
