import BenchKit
import LintelRules
import LintelSupport

/// Times `lintel` beside ripgrep and ast-grep, and fails if it misses a target.
@main
struct Benchmark {
  /// The rules that read code. `missing-translation` reads string catalogs, which the timed repositories do not list.
  private static let optIn: [String] = Catalog.rules.map(\.info)
    .filter { $0.activation == .optIn && $0.id != "missing-translation" }.map(\.id)

  let lintel: String
  var card: Scorecard = Scorecard()

  static func main() {
    let arguments = Array(CommandLine.arguments.dropFirst())
    do {
      guard let lintel = arguments.first else {
        throw Failure("no lintel to time", remedy: "Usage: lintel-bench LINTEL [REPOSITORY]")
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
    func generate(_ modules: Int) throws -> (root: String, checks: [Contestant]) {
      let root = Path.join(scratch, "\(modules)")
      let repository = GeneratedRepository(modules: modules)
      try repository.write(to: root)
      return (
        root, checks(in: root, plain: repository.manifest(rules: []), full: repository.manifest(rules: Self.optIn))
      )
    }
    let large = try generate(1000)
    let small = try generate(100)
    let timings = try compare(large.checks, in: large.root, limit: 1)
    guard timings.prefix(2).allSatisfy({ $0.lastLine.hasPrefix("No findings") }) else {
      throw Failure("the generated repository has findings", remedy: "Correct the generator or the rule.")
    }
    for (whole, tenth) in zip(timings, try race(small.checks, in: small.root, rounds: 21)) {
      try card.judge("\(whole.name): ten times the repository", whole.seconds / tenth.seconds, unit: "×", atMost: 12)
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
    let setup = try Subprocess.run(["sh", "-c", script, "sh", path, root, Files.realPath(lintel) ?? lintel])
    guard setup.status == 0 else {
      throw Failure(
        "cannot adopt a copy of \(path): \(setup.errors.lines.suffix(3).text)", remedy: "Name a Swift repository.")
    }
    let plain = try TextFile(reading: "modules.yaml", in: root).text
    let rules = "rules: [\(Self.optIn.joined(separator: ", "))]"
    // A kind is written on one line, or as a block.
    let full = plain.replacing("{may_depend_on", with: "{\(rules), may_depend_on")
      .replacing("\n    may_depend_on", with: "\n    \(rules)\n    may_depend_on")
    _ = try compare(checks(in: root, plain: plain, full: full), in: root, limit: 1.5)
  }

  private func checks(in root: String, plain: String, full: String) -> [Contestant] {
    [("graph and import rules", plain), ("all rules", full)].map {
      Contestant(name: $0, command: [lintel, "check", "--root", root], manifest: $1)
    }
  }

  /// - Parameter limit: The most that the graph and import rules may take, in times ripgrep.
  private mutating func compare(_ checks: [Contestant], in root: String, limit: Double) throws -> [Timing] {
    let peers = [
      Self.ripgrep(in: root),
      Contestant(
        name: "ast-grep",
        command: ["ast-grep", "scan", "--inline-rules", Self.astGrepRule, "--report-style", "short", root], isSlow: true
      ),
    ]
    let timings = try race(checks + peers, in: root, rounds: 21)
    let plain = timings[0]
    let full = timings[1]
    let ripgrep = timings[2]
    let astGrep = timings[3]
    for timing in [plain, full] { try say("\(timing.name): \(timing.lastLine)") }
    try say("Imports listed: \(ripgrep.lineCount) by ripgrep, \(astGrep.lineCount) by ast-grep.\n")
    for timing in timings { try card.note(timing.name, timing.seconds * 1000, unit: " ms") }
    try say("")
    try card.judge("graph and import rules / ripgrep", plain.seconds / ripgrep.seconds, unit: "×", atMost: limit)
    try card.judge("all rules / ripgrep", full.seconds / ripgrep.seconds, unit: "×", atMost: 2.5)
    try card.judge("ast-grep / graph and import rules", astGrep.seconds / plain.seconds, unit: "×", atLeast: 20)
    try card.judge("peak memory", Double(max(plain.peakBytes, full.peakBytes)) / 1e6, unit: " MB", atMost: 150)
    return timings
  }

  static func ripgrep(in root: String) -> Contestant {
    Contestant(name: "ripgrep", command: ["rg", "--line-number", "--type", "swift", #"^\s*(@\w+\s+)*import\s"#, root])
  }

  private static let astGrepRule: String = "{id: import, language: swift, rule: {kind: import_declaration}}"

  func say(_ line: String) throws { try Host.Stream.output.write(line + "\n") }
}
