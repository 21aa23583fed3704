import LintelSupport

/// The commands that are timed on a `GeneratedMonolith`. Each must report what was planted there.
struct MonolithRows {
  private struct Report: Decodable {
    struct Finding: Decodable {
      let rule: String
      let file: String
      let target: String?
      let symbol: String?
    }

    let findings: [Finding]
  }

  private struct Ranking: Decodable {
    struct Blocker: Decodable {
      let module: String
    }

    struct Candidate: Decodable {
      let name: String
      let blockers: [Blocker]
    }

    let candidates: [Candidate]
  }

  let lintel: String
  let app: GeneratedMonolith
  let root: String

  /// The plain check comes first. The JSON of each command is compared in full, and its text must name a planted finding.
  var all: [CommandRow] {
    let forbiddenCount = app.folders.count { $0.borrowedFeature != nil }
    return [
      CommandRow(command(["check"], status: 1, proof: "\n\(forbiddenCount) errors in"), atMost: 4),
      CommandRow(json("check", status: 1, verify: requireForbiddenUses), atMost: 4),
      CommandRow(command(["extract"], status: 0, proof: MonolithFolder.base), atMost: 6),
      CommandRow(json("extract", status: 0, verify: requireRanking), atMost: 6),
      CommandRow(command(["unused"], status: 1, proof: "LegacyCache"), atMost: 6),
      CommandRow(json("unused", status: 1, verify: requireDeadCode), atMost: 6),
    ]
  }

  private func command(_ arguments: [String], status: Int32, proof: String) -> TimedCommand {
    TimedCommand(
      name: arguments.joined(separator: " "),
      command: [lintel] + arguments + ["--root", root],
      statuses: [status],
      proof: proof)
  }

  private func json(_ verb: String, status: Int32, verify: @escaping ([UInt8]) throws -> Void) -> TimedCommand {
    var command = command([verb, "--format", "json"], status: status, proof: "{")
    command.verify = verify
    return command
  }

  private func requireForbiddenUses(in output: [UInt8]) throws {
    let findings = try JSON.decode(Report.self, from: output).findings
    let planted = app.folders.compactMap { folder in
      folder.borrowedFeature.map { "forbidden-use of \($0) in \(folder.coordinatorPath)" }
    }
    try require(findings.map { "\($0.rule) of \($0.target ?? "nothing") in \($0.file)" }, toBe: planted, of: "check")
  }

  private func requireRanking(in output: [UInt8]) throws {
    let candidates = try JSON.decode(Ranking.self, from: output).candidates
    func describe(_ name: String, blockers: Set<String>) -> String { "\(name) behind \(blockers.sorted())" }
    let found = candidates.map { describe($0.name, blockers: Set($0.blockers.map(\.module))) }
    try require(found, toBe: app.folders.map { describe($0.name, blockers: $0.blockers) }, of: "extract")
    try require(candidates.prefix(1).map { "\($0.name) first" }, toBe: ["\(MonolithFolder.base) first"], of: "extract")
  }

  private func requireDeadCode(in output: [UInt8]) throws {
    let findings = try JSON.decode(Report.self, from: output).findings
    let planted = app.folders.flatMap(\.deadSymbols).map { "unused-declaration \($0)" }
    try require(findings.map { "\($0.rule) \($0.symbol ?? $0.file)" }, toBe: planted, of: "unused")
  }

  private func require(_ found: [String], toBe planted: [String], of verb: String) throws {
    guard found.sorted() != planted.sorted() else { return }
    let missed = Set(planted).subtracting(found).sorted()
    let extra = Set(found).subtracting(planted).sorted()
    throw Failure(
      "\(verb) reports \(found.count) of \(planted.count). It misses \(missed.prefix(3)) and adds \(extra.prefix(3))",
      remedy: "Write the app with 'lintel-bench LINTEL --write-monolith PATH', and run the command there.")
  }
}
