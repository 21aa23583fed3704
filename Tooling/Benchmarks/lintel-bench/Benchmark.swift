import BenchKit
import LintelRules
import LintelSupport

/// Times `lintel` beside ripgrep and ast-grep, and fails if it misses a target.
@main
struct Benchmark {
  /// The opt-in rules that read code. `missing-translation` reads string catalogs, and the timed repositories list none.
  private static let optInRules: [String] = Catalog.rules.map(\.info)
    .filter { $0.activation == .optIn && $0.id != "missing-translation" }.map(\.id)

  let lintel: String
  var card: Scorecard = Scorecard()

  static func main() {
    let arguments = Array(CommandLine.arguments.dropFirst())
    do {
      guard let lintel = arguments.first else {
        throw Failure(
          "no lintel to time",
          remedy: "Usage: lintel-bench LINTEL [REPOSITORY]")
      }
      var benchmark = Benchmark(lintel: lintel)
      try Files.withTemporaryFolder { scratch in
        if arguments.count > 1 {
          try benchmark.time(arguments[1], in: scratch)
        } else {
          try benchmark.timeGenerated(in: scratch)
        }
      }
      Host.exit(benchmark.card.isMet ? 0 : 1)
    } catch {
      Host.log("\(error)")
      Host.exit(2)
    }
  }

  private mutating func timeGenerated(in scratch: String) throws {
    func generate(_ modules: Int) throws -> (root: String, checks: [TimedCommand]) {
      let root = Path.join(scratch, "\(modules)")
      let repository = GeneratedRepository(modules: modules)
      try repository.write(to: root)
      let plain = repository.manifest(rules: [])
      let full = repository.manifest(rules: Self.optInRules)
      return (root, checks(in: root, plain: plain, full: full))
    }
    let large = try generate(1000)
    let small = try generate(100)
    let timings = try compare(large.checks, in: large.root, limit: 1)
    let checkTimings = timings.prefix(2)
    guard checkTimings.allSatisfy({ $0.lastLine.hasPrefix("No findings") }) else {
      throw Failure(
        "the generated repository has findings",
        remedy: "Correct the generator or the rule.")
    }
    let smallTimings = try measure(small.checks, in: small.root, rounds: 21)
    for (whole, tenth) in zip(checkTimings, smallTimings) {
      let name = "\(whole.name): ten times the repository"
      try judge(name, whole, against: tenth, atMost: 12)
    }
    try timeReview(of: large.checks, in: large.root)
    try timeTangled(in: scratch)
    try timeReaders(in: scratch)
    try timeShapes(in: scratch)
  }

  /// Times a copy, which gets a modules.yaml from `lintel init`.
  private mutating func time(_ path: String, in scratch: String) throws {
    let root = Path.join(scratch, "copy")
    let script = "cp -R \"$1/.\" \"$2\" && cd \"$2\" && rm -f modules.yaml lintel-baseline.json && \"$3\" init"
    let program = Files.realPath(lintel) ?? lintel
    let setup = try Subprocess.run(["sh", "-c", script, "sh", path, root, program])
    guard setup.status == 0 else {
      throw Failure(
        "cannot adopt a copy of \(path): \(setup.errors.lines.suffix(3).text)",
        remedy: "Name a Swift repository.")
    }
    let plain = try TextFile(reading: "modules.yaml", in: root).text
    let rules = "rules: [\(Self.optInRules.joined(separator: ", "))]"
    // `lintel init` writes a kind either on one line or as a block, so the rules are added to both forms.
    let full = plain.replacing("{may_depend_on", with: "{\(rules), may_depend_on")
      .replacing("\n    may_depend_on", with: "\n    \(rules)\n    may_depend_on")
    _ = try compare(checks(in: root, plain: plain, full: full), in: root, limit: 1.5)
  }

  private func checks(in root: String, plain: String, full: String) -> [TimedCommand] {
    let command = [lintel, "check", "--root", root]
    return [
      TimedCommand(name: "graph and import rules", command: command, manifest: plain),
      TimedCommand(name: "all rules", command: command, manifest: full),
    ]
  }

  /// - Parameter limit: The longest that the graph and import rules may take, as a multiple of ripgrep's time.
  private mutating func compare(_ checks: [TimedCommand], in root: String, limit: Double) throws -> [Timing] {
    let peers = [Self.ripgrep(in: root), Self.astGrep(in: root)]
    let timings = try measure(checks + peers, in: root, rounds: 21)
    let plain = timings[0]
    let full = timings[1]
    let ripgrep = timings[2]
    let astGrep = timings[3]
    for timing in [plain, full] { try printLine("\(timing.name): \(timing.lastLine)") }
    try printLine("Imports listed: \(ripgrep.lineCount) by ripgrep, \(astGrep.lineCount) by ast-grep.\n")
    try printTimes(timings)
    try printLine("")
    try judge("\(plain.name) / ripgrep", plain, against: ripgrep, atMost: limit)
    try judge("\(full.name) / ripgrep", full, against: ripgrep, atMost: 2.5)
    let speedup = astGrep.ratio(to: plain)
    try card.judge("ast-grep / \(plain.name)", speedup, unit: "×", atLeast: 20)
    let memory = max(plain.peakMegabytes, full.peakMegabytes)
    try card.judge("peak memory", memory, unit: " MB", atMost: 150)
    return timings
  }

  static func ripgrep(in root: String) -> TimedCommand {
    let pattern = #"^\s*(@\w+\s+)*import\s"#
    let command = ["rg", "--line-number", "--type", "swift", pattern, root]
    return TimedCommand(name: "ripgrep", command: command)
  }

  private static func astGrep(in root: String) -> TimedCommand {
    let rule = "{id: import, language: swift, rule: {kind: import_declaration}}"
    let options = ["--inline-rules", rule, "--report-style", "short"]
    let command = ["ast-grep", "scan"] + options + [root]
    return TimedCommand(name: "ast-grep", command: command, isSlow: true)
  }

  /// Records whether one command takes at most so many times as long as another.
  mutating func judge(_ name: String, _ timing: Timing, against other: Timing, atMost limit: Double) throws {
    try card.judge(name, timing.ratio(to: other), unit: "×", atMost: limit)
  }

  func printTimes(_ timings: [Timing]) throws {
    for timing in timings {
      try card.note(timing.name, timing.milliseconds, unit: " ms")
    }
  }

  func printLine(_ line: String) throws { try Host.Stream.output.write(line + "\n") }
}
