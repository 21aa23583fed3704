import LintelReports
import LintelSupport

/// What a command accepts. The parser, the help and the shell completions all come from it.
struct Usage: Sendable {
  struct Option: Sendable {
    let name: String
    /// The placeholder for the option's value in the help, or nil if it takes no value.
    var value: String?
    var choices: [String] = []
    let summary: String

    static let root: Option = Option(
      name: "--root",
      value: "DIR",
      summary: "The repository. By default, the nearest folder upward with a modules.yaml.")
    static let help: Option = Option(name: "--help", summary: "Show this help.")
    static let dryRun: Option = Option(
      name: "--dry-run",
      summary: "Show what would change, and change nothing.")
    static let since: Option = Option(
      name: "--since",
      value: "REF",
      summary: "The branch or commit to compare with. Required.")

    static func format<Format: RawRepresentable<String> & CaseIterable>(_: Format.Type) -> Option {
      let choices = Format.allCases.map(\.rawValue)
      let summary = "\(choices.listed("or")). By default, \(choices[0])."
      return Option(name: "--format", value: "FORMAT", choices: choices, summary: summary)
    }

    /// The name without its two dashes.
    var bareName: String { String(name.dropFirst(2)) }
    var takesValue: Bool { value != nil }
    var synopsis: String { value.map { "\(name) \($0)" } ?? name }
  }

  let name: String
  /// The operands as the help shows them: `NAME` is required, `[NAME]` is optional, and `[NAME...]` repeats.
  var operands: [String] = []
  /// The words that a shell can offer for the first operand.
  var suggestions: [String] = []
  let summary: String
  var details: String?
  var options: [Option] = []

  var allOptions: [Option] { options + [.root, .help] }

  var synopsis: String {
    let words = ["lintel", name] + operands + ["[options]"]
    return words.joined(separator: " ")
  }

  var help: String {
    var lines = ["Usage: " + synopsis, "", summary]
    if let details { lines += ["", details] }
    lines += ["", "Options:"]
    lines += allOptions.map { ($0.synopsis, $0.summary) }.columns(indent: "  ")
    return lines.text
  }
}
