import BenchKit
import LintelSupport

extension Benchmark {
  /// Times a check that passes, on a million lines and on a tenth of them.
  mutating func timeChecks(in scratch: String) throws {
    let large = try layeredRepository(modules: 1000, in: scratch)
    let small = try layeredRepository(modules: 100, in: scratch)
    let timings = try compare(large.checks, in: large.root, limit: 1)
    let smallTimings = try measure(small.checks, in: small.root, rounds: 21)
    for (whole, tenth) in zip(timings, smallTimings) {
      let name = "\(whole.name): ten times the repository"
      try judge(name, whole, against: tenth, atMost: 12)
    }
  }

  /// A repository with no finding, and its checks with the plain rules and with all. Sections share its files.
  func layeredRepository(modules: Int, in scratch: String) throws -> (root: String, checks: [TimedCommand]) {
    let root = Path.join(scratch, "layered-\(modules)")
    let repository = GeneratedRepository(modules: modules)
    if !Files.exists(root) { try repository.write(to: root) }
    let ruleSets = [("graph and import rules", []), ("all rules", Self.optInRules)]
    let checks = ruleSets.map { name, rules in
      TimedCommand(
        name: name,
        command: [lintel, "check", "--root", root],
        manifest: repository.manifest(rules: rules),
        proof: "No findings in \(modules) modules")
    }
    return (root, checks)
  }

  /// Holds a check with the plain rules and one with all rules to their targets, and returns the timings of those two.
  ///
  /// - Parameter limit: The longest that the plain rules may take, as a multiple of ripgrep's time.
  @discardableResult
  mutating func compare(_ checks: [TimedCommand], in root: String, limit: Double) throws -> [Timing] {
    let peers = [Self.ripgrep(in: root), Self.astGrep(in: root)]
    let timings = try measure(checks + peers, in: root, rounds: 21)
    let plain = timings[0]
    let full = timings[1]
    let ripgrep = timings[2]
    let astGrep = timings[3]
    for timing in [plain, full] { try printLine("\(timing.name): \(timing.lastLine)") }
    try printLine("Imports listed: \(ripgrep.lineCount) by ripgrep, \(astGrep.lineCount) by ast-grep.")
    try printTimes(timings)
    try judge("\(plain.name) / ripgrep", plain, against: ripgrep, atMost: limit)
    try judge("\(full.name) / ripgrep", full, against: ripgrep, atMost: 2.5)
    let speedup = astGrep.ratio(to: plain)
    try card.judge("ast-grep / \(plain.name)", speedup, unit: "×", atLeast: 20)
    let memory = max(plain.peakMegabytes, full.peakMegabytes)
    try card.judge("peak memory", memory, unit: " MB", atMost: 150)
    return [plain, full]
  }

  private static func astGrep(in root: String) -> TimedCommand {
    let rule = "{id: import, language: swift, rule: {kind: import_declaration}}"
    let options = ["--inline-rules", rule, "--report-style", "short"]
    let command = ["ast-grep", "scan"] + options + [root]
    return TimedCommand(name: "ast-grep", command: command, isSlow: true)
  }
}
