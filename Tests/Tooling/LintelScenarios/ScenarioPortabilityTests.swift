import TestSupport
import Testing

/// Shell code that works on Linux, and not with a Mac's bash 3.2 and BSD tools.
struct LinuxOnlySyntax: Sendable, CustomTestStringConvertible {
  let pattern: String
  let example: String
  let remedy: String

  var testDescription: String { example }

  /// The start of a command: that of a line, or what follows an operator, a keyword or a verb that runs a command.
  private static let command: String = #"(?:^|[;|&({]|\b(?:do|then|else|if|exits \d|-exec|xargs)) *"#
  /// A sed script, up to any place inside its single quotes.
  private static let sedScript: String = #"\b(?:sed(?: -\S+)*|rewrite) '[^']*"#

  static let all: [LinuxOnlySyntax] = [
    LinuxOnlySyntax(
      pattern: #"\bsed (?:-\w+ )*(?:-[a-zA-Z]*[izs] |--)"#,
      example: "sed -i 's/a/b/' file",
      remedy: "Use rewrite."),
    LinuxOnlySyntax(
      pattern: sedScript + #"[^\\]\\[nrtxwsb+?|]"#,
      example: #"rewrite 's/a/b\nc/' file"#,
      remedy: "Write the character itself, with a backslash before a line break."),
    LinuxOnlySyntax(
      pattern: #"\b(?:sed(?: -\S+)*|rewrite) ['"](?:\$?\d+|\$|/[^/]*/)[aic][^\\]"#,
      example: "rewrite '3i text' file",
      remedy: "Use insert or add."),
    LinuxOnlySyntax(
      pattern: command + #"(?:timeout|tac|nproc|shuf|flock|setsid|getent|(?:md5|sha\d+)sum) "#,
      example: "exits 0 timeout 5 lintel check",
      remedy: "A Mac has no such program. Use python3 or cksum."),
    LinuxOnlySyntax(
      pattern: #"\b(?:stat -c|touch -d|date -d|env -C|grep -\w*P|ln -\w*r|cp -\w*[Tu] |head -[nc] ?-|xargs -d)"#,
      example: "stat -c %a file",
      remedy: "That option is GNU's. Use python3, or within for env -C."),
    LinuxOnlySyntax(
      pattern: #"\bfind [^;|]*-printf|/proc/|/dev/(?:shm|full)"#,
      example: "cat /proc/self/status",
      remedy: "Only Linux has it."),
    LinuxOnlySyntax(
      pattern: #"\$\([^()]*\bwc [^()]*\)" !?= "#,
      example: #"[ "$(wc -l <file)" = 1 ]"#,
      remedy: "A Mac's wc pads its number. Compare with -eq."),
    LinuxOnlySyntax(
      pattern: #"\b(?:mapfile|readarray|coproc|globstar|wait -n|(?:declare|local) -[Agnlu])\b"#,
      example: "mapfile -t lines <file",
      remedy: "It needs bash 4. Use a loop."),
    LinuxOnlySyntax(
      pattern: #"\$\{\w+(?:\^|,|@\w\}|\[-\d)|&>>| \|& |;;&|\bsource <\("#,
      example: "echo ${name^^}",
      remedy: "It needs bash 4."),
  ]

  /// The lines of a script that use it, comments aside.
  func uses(in script: String) throws -> [Substring] {
    let regex = try Regex(pattern).wordBoundaryKind(.simple)
    let lines = script.split(separator: "\n")
    return lines.filter { !$0.hasPrefix("#") && $0.contains(regex) }
  }
}

/// The macOS job runs the scenarios too.
struct ScenarioPortabilityTests {
  @Test(arguments: LinuxOnlySyntax.all)
  func noScenarioThatAMacRunsUses(_ syntax: LinuxOnlySyntax) throws {
    #expect(try syntax.uses(in: syntax.example).count == 1)
    let prelude = try Project.text(of: "Tests/Tooling/Scenarios/prelude.sh")
    let portable = try Scenario.all().filter { !$0.needsLinux }
    let scripts = [prelude] + portable.map(\.script)
    let uses = try syntax.uses(in: scripts.joined(separator: "\n"))
    #expect(uses == [], "\(syntax.remedy)")
  }
}
