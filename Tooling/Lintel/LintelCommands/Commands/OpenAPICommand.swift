import LintelOpenAPI
import LintelSupport

struct OpenAPICommand: Command {
  let usage: Usage = Usage(
    name: "openapi",
    operands: ["FILE"],
    summary: "Print Swift types for an OpenAPI 3.0 or 3.1 file, in YAML or JSON.",
    details: """
      It needs no modules.yaml, and the types need only Foundation. What cannot be modelled stays a JSON value, with a
      note on standard error. FILE starts from --root, or else from the current folder.
      """,
    options: [
      Usage.Option(name: "--public", summary: "Make the types public."),
      Usage.Option(
        name: "--namespace",
        value: "NAME",
        summary: "Put the types inside an enum of this name."),
    ])

  func run(_ arguments: Arguments, context: CommandContext) throws -> ExitStatus {
    var options = WireTypes.Options()
    options.isPublic = arguments.has("--public")
    options.namespace = arguments.value("--namespace")
    let folder = try context.locator.startingFolder()
    let files = ContractFiles(root: folder) { path in
      guard Files.exists(Path.join(folder, path)) else { return nil }
      let file = try TextFile(reading: path, in: folder, limit: Limits.generatedBytes)
      return file.text
    }
    let path = arguments.operands[0]
    let contract = try files.contract(at: path)
    let types = try WireTypes([contract], in: files, options: options)
    for note in types.notes { context.console.log(note.description) }
    let header = """
      // Written by `lintel openapi` from \(Path.name(of: path).printable).
      // swift-format-ignore-file

      """
    try context.console.print(header + "\n" + types.source)
    return .success
  }
}
