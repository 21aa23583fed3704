import LintelReports
import LintelSupport

package enum ExitStatus: Int32, Sendable {
  case success = 0
  case findings = 1
  /// The job could not be done, which is never a pass.
  case failure = 2
}

protocol Command: Sendable {
  var usage: Usage { get }
  func run(_ call: Invocation) throws -> ExitStatus
}

/// What a command accepts. The parser, the help and the shell completions all come from it.
struct Usage: Sendable {
  struct Option: Sendable {
    let name: String
    /// What stands for its value in the help, or nil if it takes none.
    var value: String?
    var choices: [String] = []
    let summary: String

    static let root: Option = Option(
      name: "--root", value: "DIR",
      summary: "The repository. By default, the nearest folder upward with a modules.yaml.")
    static let help: Option = Option(name: "--help", summary: "Show this help.")
    static let dryRun: Option = Option(name: "--dry-run", summary: "Show what would change, and change nothing.")
    static let since: Option = Option(
      name: "--since", value: "REF", summary: "The branch or commit to compare with. Required.")

    static func format<Format: RawRepresentable<String> & CaseIterable>(_: Format.Type) -> Option {
      let choices = Format.allCases.map(\.rawValue)
      return Option(
        name: "--format", value: "FORMAT", choices: choices,
        summary: "\(choices.listed("or")). By default, \(choices[0]).")
    }
  }

  let name: String
  /// As the help shows them: `NAME` is required, `[NAME]` is not, and `[NAME...]` repeats.
  var operands: [String] = []
  /// The words that a shell can offer for the first operand.
  var suggestions: [String] = []
  let summary: String
  var details: String?
  var options: [Option] = []

  var allOptions: [Option] { options + [.root, .help] }
  var synopsis: String { (["lintel", name] + operands + ["[options]"]).joined(separator: " ") }

  var help: String {
    let rows = allOptions.map { ($0.name + ($0.value.map { " " + $0 } ?? ""), $0.summary) }
    return
      (["Usage: " + synopsis, "", summary] + (details.map { ["", $0] } ?? []) + ["", "Options:"]
      + rows.columns(indent: "  ")).text
  }
}
