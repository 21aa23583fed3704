import LintelSupport

/// Writes each shell's completion script from the usage of the commands.
struct CompletionScripts {
  let usages: [Usage]

  var bash: String {
    """
    _lintel() {
      local words='\(spaced(usages.map(\.name))) --help --version'
      [ "$COMP_CWORD" -gt 1 ] && case "${COMP_WORDS[1]}:${COMP_WORDS[COMP_CWORD-1]}" in
    \(usages.flatMap(bashCases).text)  esac
      COMPREPLY=($(compgen -W "$words" -- "${COMP_WORDS[COMP_CWORD]}"))
    }
    complete -o default -F _lintel lintel

    """
  }

  var zsh: String {
    let subcommands = usages.map { "\($0.name):\($0.summary)".shellQuoted }
    return """
      #compdef lintel
      _lintel() {
        local -a subcommands=(\(spaced(subcommands)))
        if (( CURRENT == 2 )); then _describe command subcommands; return; fi
        shift words; (( CURRENT-- ))
        case $words[1] in
      \(usages.map(zshCase).text)  esac
      }
      if [[ $funcstack[1] == _lintel ]]; then _lintel "$@"; else compdef _lintel lintel; fi

      """
  }

  var fish: String { usages.flatMap(fishLines).text }

  private func bashCases(for usage: Usage) -> [String] {
    let valueCases = usage.allOptions.filter(\.takesValue).map { option in
      "    \(usage.name):\(option.name)) words='\(spaced(option.choices))' ;;"
    }
    let words = usage.suggestions + usage.allOptions.map(\.name)
    return valueCases + ["    \(usage.name):*) words='\(spaced(words))' ;;"]
  }

  private func zshCase(for usage: Usage) -> String {
    let options = usage.allOptions.map { option in
      let value = option.value.map { ":\($0):\(zshAction(option.choices))" } ?? ""
      return "*\(option.name)[\(option.summary)]\(value)".shellQuoted
    }
    let operands = "'*:argument:\(zshAction(usage.suggestions))'"
    return "    \(usage.name)) _arguments \(spaced(options)) \(operands) ;;"
  }

  private func zshAction(_ words: [String]) -> String {
    words.isEmpty ? "_files" : "(\(spaced(words)))"
  }

  private func fishLines(for usage: Usage) -> [String] {
    let atTopLevel = "complete -c lintel -n __fish_use_subcommand"
    let inCommand = "complete -c lintel -n '__fish_seen_subcommand_from \(usage.name)'"
    var lines = ["\(atTopLevel) -f -a \(usage.name) -d \(usage.summary.shellQuoted)"]
    for option in usage.allOptions {
      let flags = "-l \(option.bareName)\(fishValueFlags(for: option))"
      lines.append("\(inCommand) \(flags) -d \(option.summary.shellQuoted)")
    }
    if !usage.suggestions.isEmpty {
      lines.append("\(inCommand) -f -a '\(spaced(usage.suggestions))'")
    }
    return lines
  }

  private func fishValueFlags(for option: Usage.Option) -> String {
    if !option.choices.isEmpty { return " -x -a '\(spaced(option.choices))'" }
    return option.takesValue ? " -r" : ""
  }

  private func spaced(_ words: [String]) -> String { words.joined(separator: " ") }
}
