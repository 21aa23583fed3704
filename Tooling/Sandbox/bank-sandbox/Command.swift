import CoreCommandLine
import CoreStorage
import SandboxBank
import SharedKernel

enum Command: String, CaseIterable {
  case serve, ledger, audit, code, mail, telemetry, purchase, flag, advance

  /// Returns whether the answer is yes.
  func run(_ arguments: inout Arguments, home: Folder) throws -> Bool {
    guard self != .serve else { try Serve(&arguments).run(in: home) }
    let work = try prepare(&arguments)
    try arguments.finish()
    guard home.has(Bank.fileName) else {
      throw BackOfficeError("\(home.path) holds no bank. Start one with 'bank-sandbox serve --home DIR'.")
    }
    return try work(Bank.open(in: home))
  }

  private func prepare(_ arguments: inout Arguments) throws -> (Bank) throws -> Bool {
    let customer = [.code, .telemetry, .purchase].contains(self) ? arguments.value("--customer") ?? "demo" : ""
    switch self {
    case .serve, .ledger:
      let isAll = arguments.isOn("--all")
      return { Self.show(try $0.postings(withHistory: isAll)) }
    case .mail: return { Self.show(try $0.mail()) }
    case .telemetry: return { Self.show(try $0.telemetry(of: customer)) }
    case .code: return { Self.answer(try $0.code(for: customer), unless: nil) }
    case .audit:
      return { Self.answer("The ledger balances.", unless: try $0.audit().first.map { "The ledger is wrong: \($0)." }) }
    case .purchase:
      guard let amount = arguments.value("--amount") else { throw arguments.mistake("purchase needs --amount") }
      let (merchant, card) = (arguments.value("--merchant") ?? "Corner Grocer", arguments.value("--card"))
      return {
        Self.answer(
          "Approved.",
          unless: try $0.purchase(amount, at: merchant, card: card, by: customer).map { "Declined: \($0)." })
      }
    case .flag: return try Self.flag(&arguments)
    case .advance:
      guard let days = try arguments.number("--days", in: 0...3650) else {
        throw arguments.mistake("advance needs --days")
      }
      return { bank in
        try bank.runAhead(days: days)
        return true
      }
    }
  }

  private static func flag(_ arguments: inout Arguments) throws -> (Bank) throws -> Bool {
    let version = arguments.value("--minimum-version")
    guard version?.wholeMatch(of: /[0-9]+(\.[0-9]+){0,2}/) != nil || version == nil else {
      throw arguments.mistake("write the version like 1.2.0")
    }
    var rules: [(key: String, percent: Int?)] = []
    while let word = arguments.word() {
      guard let match = word.wholeMatch(of: /([^=]+)=(default|100|[0-9]{1,2})%?/) else {
        throw arguments.mistake("'\(word)' is not a rule. Write it like cards=0, with 0 to 100 percent or default")
      }
      rules.append((String(match.1), Int(match.2)))
    }
    guard version != nil || !rules.isEmpty else {
      throw arguments.mistake("flag needs NAME=PERCENT or --minimum-version")
    }
    return { bank in
      for rule in rules { try bank.setFlag(rule.key, percent: rule.percent) }
      if let version { try bank.requireVersion(version) }
      return true
    }
  }

  private static func show(_ lines: [some Encodable]) -> Bool {
    for line in lines { Streams.say(JSON.encode(line).text) }
    return true
  }

  private static func answer(_ yes: String, unless no: String?) -> Bool {
    Streams.say(no ?? yes)
    return no == nil
  }
}

extension Bank {
  static let fileName: String = "bank.db"

  static func open(in home: Folder, setup: Setup = Setup()) throws -> Bank {
    do { return try Bank(path: home[fileName], setup: setup) } catch let error as DatabaseError {
      throw BackOfficeError("cannot open \(home[fileName]): \(error). Mend that, or use another --home.")
    }
  }
}
