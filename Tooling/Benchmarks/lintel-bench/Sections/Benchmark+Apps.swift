import BenchKit
import LintelManifest
import LintelSupport

extension Benchmark {
  /// Times the commands that have targets, on a generated app with the shape of a real one.
  mutating func timeGeneratedApp(in scratch: String) throws {
    let generated = GeneratedApp()
    let app = TimedApp(
      lintel: lintel,
      checkout: Checkout(root: Path.join(scratch, "app")),
      usualPolicy: generated.manifest(allowingFeatureImports: true),
      failingPolicy: generated.manifest(allowingFeatureImports: false))
    let lineCount = try generated.write(to: app.root)
    try replaceFile(Manifest.fileName, in: app.root, with: app.usualPolicy)
    try app.checkout.commitEverything()
    try printLine("The app has \(lineCount) lines.")
    try requirePlantedFindings(of: generated, in: app)
    let check = CommandRow(app.command(["check"], proof: "No findings"), atMost: 1.5)
    try time([check] + CommandRows(for: app).withTargets(), on: app)
  }

  /// Times every command on a copy of a repository.
  ///
  /// - Parameter verbs: The commands to time, such as `uses`. If it is empty, all are timed.
  mutating func timeCopy(of path: String, only verbs: [String], in scratch: String) throws {
    let app = try TimedApp(copying: path, to: Path.join(scratch, "copy"), lintel: lintel)
    let commands = try CommandRows(for: app)
    let rows = try commands.withTargets() + commands.withoutTargets()
    let known = try verbsInHelp()
    if let unknown = verbs.first(where: { !known.contains($0) }) {
      throw Failure.unknown("command", unknown, among: known)
    }
    let wanted = verbs.isEmpty ? known : verbs
    if wanted.contains("check") { try timeChecks(on: app) }
    try time(rows.filter { wanted.contains($0.verb ?? "") }, on: app)
    for verb in wanted where !rows.contains(where: { $0.verb == verb }) {
      try printLine("\(verb): not timed, since the benchmark has no operand for it here.")
    }
  }

  /// Times a check as a team runs it, with a baseline that holds what the first check found.
  private mutating func timeChecks(on app: TimedApp) throws {
    try app.command(["baseline"], proof: "Recorded ").run(in: app.root)
    let policies = [
      ("graph and import rules", app.usualPolicy),
      ("all rules", try app.policy(withRules: Self.optInRules)),
    ]
    let checks = policies.map { name, policy in
      var check = app.command(["check"], named: name, proof: CommandRows.checkSummary)
      check.manifest = policy
      check.statuses = [0, 1]
      return check
    }
    try compare(checks, in: app.root, limit: 1.5)
    try printLine("")
  }

  /// Prints a row for each command. One that has no target may refuse the app, and its row then says why.
  private mutating func time(_ rows: [CommandRow], on app: TimedApp) throws {
    for row in rows {
      try app.checkout.restore()
      try Files.deleteIfPresent(Path.join(app.root, Manifest.baselineFileName))
      let command: TimedCommand
      do {
        command = try row.chooseCommand(in: app.root)
      } catch let failure as Failure where row.target == nil {
        try printLine("Not timed: \(failure.cause)")
        continue
      }
      let rounds = row.target == nil ? 5 : 11
      let timings = try measure([command, Self.ripgrep(in: app.root)], in: app.root, rounds: rounds)
      try record(timings[0], against: timings[1], target: row.target)
    }
  }

  private mutating func record(_ timing: Timing, against ripgrep: Timing, target: Double?) throws {
    let times = "\(Int(timing.milliseconds)) ms against \(Int(ripgrep.milliseconds))"
    let details = "×  (\(times), \(timing.lineCount.counting("line")) printed)"
    let ratio = timing.ratio(to: ripgrep)
    guard let target else { return try card.note(timing.name, ratio, unit: details) }
    try card.judge(timing.name, ratio, unit: details, atMost: target)
  }

  /// Throws unless the checks find what the generator planted.
  private func requirePlantedFindings(of generated: GeneratedApp, in app: TimedApp) throws {
    var forbidden = app.command(["check"], proof: "\n\(generated.findingCount) errors in")
    forbidden.manifest = app.failingPolicy
    forbidden.statuses = [1]
    var unused = app.command(["check"], proof: "[unused-import]")
    unused.manifest = try app.policy(withRules: ["unused-import"])
    for check in [forbidden, unused] {
      let report = try check.run(in: app.root).text
      try printLine(report.trimmed.lines.last ?? "")
    }
  }

  /// The commands that `lintel --help` lists.
  private func verbsInHelp() throws -> [String] {
    let lines = try Subprocess.run([lintel, "--help"]).text.lines
    let indented = lines.filter { $0.hasPrefix("  ") }
    return indented.map { String($0.trimmed.prefix { $0 != " " }) }
  }
}
