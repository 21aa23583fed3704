import LintelSupport

struct CompletionsCommand: Command {
  let usage: Usage = Usage(
    name: "completions",
    operands: ["SHELL"],
    suggestions: ["bash", "zsh", "fish"],
    summary: "Print completions for bash, zsh or fish.",
    details: """
      bash and zsh:  eval "$(lintel completions bash)", or zsh
      fish:          lintel completions fish | source
      """)

  func run(_ arguments: Arguments, context: CommandContext) throws -> ExitStatus {
    let scripts = CompletionScripts(usages: Lintel.commands.map(\.usage))
    switch arguments.operands[0] {
    case "bash": try context.console.print(scripts.bash)
    case "zsh": try context.console.print(scripts.zsh)
    case "fish": try context.console.print(scripts.fish)
    case let other: throw Failure.unknown("shell", other, among: usage.suggestions)
    }
    return .success
  }
}
