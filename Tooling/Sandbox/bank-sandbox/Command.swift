import CoreCommandLine
import CoreStorage
import Primitives
import SandboxBank

enum Command: String, CaseIterable {
  case serve, ledger, audit, code, mail, telemetry, traces, flag, advance

  typealias Action = BackOfficeCommand.Action

  /// Reads the command's arguments, and gives what it does. `serve` runs at once, and never returns.
  func parse(_ arguments: inout Arguments, home: Folder) throws -> Action {
    let action: Action
    switch self {
    case .serve: try ServeCommand(&arguments).run(in: home)
    case .ledger: action = Self.ledger(&arguments)
    case .audit: action = Self.printAudit
    case .code: action = Self.code(&arguments)
    case .mail: action = { try Self.printLines($0.mail()) }
    case .telemetry: action = Self.telemetry(&arguments)
    case .traces: action = Self.printTraces
    case .flag: action = try Self.flag(&arguments)
    case .advance: action = try Self.advance(&arguments)
    }
    return action
  }

  private static func ledger(_ arguments: inout Arguments) -> Action {
    let withHistory = arguments.isOn("--all")
    return { try printLines($0.postings(withHistory: withHistory)) }
  }

  private static func printAudit(of bank: Bank) throws -> Bool {
    let fault = try bank.audit().first
    let complaint = fault.map { "The ledger is wrong: \($0)." }
    Streams.say(complaint ?? "The ledger balances.")
    return fault == nil
  }

  private static func code(_ arguments: inout Arguments) -> Action {
    let customer = arguments.customer()
    return { bank in
      Streams.say(try bank.code(for: customer))
      return true
    }
  }

  private static func telemetry(_ arguments: inout Arguments) -> Action {
    let customer = arguments.customer()
    return { try printLines($0.telemetry(of: customer)) }
  }

  private static func printTraces(of bank: Bank) throws -> Bool {
    for line in try bank.traces() { Streams.say(line) }
    return true
  }

  private static func flag(_ arguments: inout Arguments) throws -> Action {
    let version = arguments.value("--minimum-version")
    if let version, version.wholeMatch(of: /[0-9]+(\.[0-9]+){0,2}/) == nil {
      throw arguments.mistake("write the version like 1.2.0")
    }
    var rules: [(key: String, percent: Int?)] = []
    let rulePattern = /([^=]+)=(default|100|[0-9]{1,2})%?/
    while let word = arguments.word() {
      guard let match = word.wholeMatch(of: rulePattern) else {
        throw arguments.mistake(
          "'\(word)' is not a rule. Write it like cards=0, with 0 to 100 percent or default")
      }
      rules.append((key: String(match.1), percent: Int(match.2)))
    }
    guard version != nil || !rules.isEmpty else {
      throw arguments.mistake("flag needs NAME=PERCENT or --minimum-version")
    }
    return { bank in
      for rule in rules {
        try bank.setFlag(rule.key, percent: rule.percent)
        warnIfNoFeature(hasFlag: rule.key)
      }
      if let version { try bank.requireVersion(version) }
      return true
    }
  }

  /// The rule is kept all the same, since an app from another checkout may have that flag.
  private static func warnIfNoFeature(hasFlag key: String) {
    guard !Bank.featureIDs.contains(key) else { return }
    let known = Bank.featureIDs.sorted().joined(separator: ", ")
    Streams.complain(
      "warning: no feature has the flag '\(key)'. The features' flags are: \(known). A new one is known after a build.",
      as: "bank-sandbox")
  }

  private static func advance(_ arguments: inout Arguments) throws -> Action {
    guard let days = try arguments.number("--days", in: 0...3650) else {
      throw arguments.mistake("advance needs --days")
    }
    return { bank in
      try bank.runAhead(days: days)
      return true
    }
  }

  private static func printLines(_ lines: [some Encodable]) throws -> Bool {
    for line in lines { Streams.say(try JSON.encode(line).text) }
    return true
  }
}
