import LintelSupport

struct CompletionsCommand: Command {
  let usage: Usage = Usage(
    name: "completions", operands: ["SHELL"], suggestions: ["bash", "zsh", "fish"],
    summary: "Print completions for bash, zsh or fish.",
    details: """
      bash and zsh:  source <(lintel completions bash), or zsh
      fish:          lintel completions fish | source
      """)

  func run(_ call: Invocation) throws -> ExitStatus {
    let usages = Lintel.commands.map(\.usage)
    switch call.operands[0] {
    case "bash": try call.console.print(bash(usages))
    case "zsh": try call.console.print(zsh(usages))
    case "fish": try call.console.print(fish(usages))
    case let other: throw Failure.unknown("shell", other, among: usage.suggestions)
    }
    return .success
  }

  private func bash(_ usages: [Usage]) -> String {
    let cases = usages.flatMap { usage in
      usage.allOptions.filter { $0.value != nil }.map {
        "    \(usage.name):\($0.name)) words='\($0.choices.joined(separator: " "))' ;;"
      }
        + [
          "    \(usage.name):*) words='\((usage.suggestions + usage.allOptions.map(\.name)).joined(separator: " "))' ;;"
        ]
    }
    return """
      _lintel() {
        local words='\(usages.map(\.name).joined(separator: " ")) --help --version'
        [ "$COMP_CWORD" -gt 1 ] && case "${COMP_WORDS[1]}:${COMP_WORDS[COMP_CWORD-1]}" in
      \(cases.text)  esac
        COMPREPLY=($(compgen -W "$words" -- "${COMP_WORDS[COMP_CWORD]}"))
      }
      complete -o default -F _lintel lintel

      """
  }

  private func zsh(_ usages: [Usage]) -> String {
    func action(_ words: [String]) -> String { words.isEmpty ? "_files" : "(\(words.joined(separator: " ")))" }
    let cases = usages.map { usage in
      let options = usage.allOptions.map { option in
        ("*\(option.name)[\(option.summary)]" + (option.value.map { ":\($0):\(action(option.choices))" } ?? ""))
          .shellQuoted
      }
      return
        "    \(usage.name)) _arguments \(options.joined(separator: " ")) '*:argument:\(action(usage.suggestions))' ;;"
    }
    return """
      #compdef lintel
      _lintel() {
        local -a subcommands=(\(usages.map { "\($0.name):\($0.summary)".shellQuoted }.joined(separator: " ")))
        if (( CURRENT == 2 )); then _describe command subcommands; return; fi
        shift words; (( CURRENT-- ))
        case $words[1] in
      \(cases.text)  esac
      }
      if [[ $funcstack[1] == _lintel ]]; then _lintel "$@"; else compdef _lintel lintel; fi

      """
  }

  private func fish(_ usages: [Usage]) -> String {
    usages.flatMap { usage in
      let within = "complete -c lintel -n '__fish_seen_subcommand_from \(usage.name)'"
      let options = usage.allOptions.map { option in
        let values =
          option.choices.isEmpty
          ? (option.value == nil ? "" : " -r") : " -x -a '\(option.choices.joined(separator: " "))'"
        return "\(within) -l \(option.name.dropFirst(2))\(values) -d \(option.summary.shellQuoted)"
      }
      return ["complete -c lintel -n __fish_use_subcommand -f -a \(usage.name) -d \(usage.summary.shellQuoted)"]
        + options
        + (usage.suggestions.isEmpty ? [] : ["\(within) -f -a '\(usage.suggestions.joined(separator: " "))'"])
    }.text
  }
}
