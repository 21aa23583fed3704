import LintelSupport

/// The operands and options of one command line, validated against the command's usage.
struct Arguments {
  private(set) var operands: [String] = []
  /// The values of each option, in the order given. A flag has an empty string for each use.
  private var options: [String: [String]] = [:]
  private let usage: Usage

  init(_ arguments: [String], usage: Usage) throws {
    self.usage = usage
    var remaining = arguments[...]
    while let argument = remaining.popFirst() {
      if argument == "--" {
        operands += remaining
        break
      }
      if argument.hasPrefix("-"), argument != "-" {
        try parseOption(argument, remaining: &remaining)
      } else {
        operands.append(argument)
      }
    }
    try validateOperandCount()
  }

  func has(_ option: String) -> Bool { options[option] != nil }
  func value(_ option: String) -> String? { options[option]?.last }
  func values(_ option: String) -> [String] { options[option] ?? [] }

  func format<Format: RawRepresentable<String>>(default fallback: Format) -> Format {
    value("--format").flatMap(Format.init) ?? fallback
  }

  /// The branch or commit that `--since` names.
  func sinceReference() throws -> String {
    guard let reference = value("--since") else {
      throw Failure(
        "--since is missing",
        remedy: "Name what to compare with, such as --since origin/main.")
    }
    return reference
  }

  /// Parses `--flag`, `--name=value` or `--name value`. The last form takes its value from `remaining`.
  private mutating func parseOption(_ argument: String, remaining: inout ArraySlice<String>) throws {
    let parts = argument.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
    let name = String(parts[0])
    guard let option = usage.allOptions.first(where: { $0.name == name }) else {
      throw Failure.unknown("option", name, among: usage.allOptions.map(\.name))
    }
    var value = parts.dropFirst().first.map(String.init)
    if value == nil, option.takesValue, remaining.first?.hasPrefix("--") == false {
      value = remaining.popFirst()
    }
    try validate(value, for: option)
    options[option.name, default: []].append(value ?? "")
  }

  private func validate(_ value: String?, for option: Usage.Option) throws {
    guard let value else {
      if option.takesValue { throw usageFailure("\(option.name) needs a value") }
      return
    }
    guard option.takesValue else {
      throw usageFailure("\(option.name) takes no value")
    }
    guard option.choices.isEmpty || option.choices.contains(value) else {
      throw Failure.unknown(option.bareName, value, among: option.choices)
    }
  }

  private func validateOperandCount() throws {
    let firstOmitted = usage.operands.dropFirst(operands.count).first
    if let firstOmitted, !firstOmitted.hasPrefix("[") {
      throw usageFailure("\(firstOmitted) is missing")
    }
    let lastRepeats = usage.operands.last?.hasSuffix("...]") == true
    if let extra = operands.dropFirst(usage.operands.count).first, !lastRepeats {
      throw usageFailure("'\(extra)' is one argument too many")
    }
  }

  private func usageFailure(_ cause: String) -> Failure {
    Failure(cause, remedy: "Usage: \(usage.synopsis). See 'lintel \(usage.name) --help'.")
  }
}
