import LintelLanguageServer

struct LSPCommand: Command {
  let usage: Usage = Usage(
    name: "lsp",
    summary: "Serve an editor with findings, fixes and hovers, as a language server.",
    details: "It speaks on standard input and output, and checks each document by the modules.yaml above it.",
    options: [
      Usage.Option(name: "--stdio", summary: "Changes nothing. Some editors pass it.")
    ])

  func run(_ arguments: Arguments, context: CommandContext) throws -> ExitStatus {
    let server = LanguageServer(
      version: Lintel.version,
      write: context.console.print,
      log: context.console.log)
    // The protocol asks for status 1 if the editor exits without a shutdown request.
    return try server.run() ? .success : .findings
  }
}
