import LintelEditing
import LintelManifest
import LintelReports
import LintelRules
import LintelSources
import LintelSupport

struct CheckCommand: Command {
  let usage: Usage = Usage(
    name: "check", summary: "Check the code against modules.yaml.",
    options: [
      .format(CheckFormat.self), Usage.Option(name: "--strict", summary: "Fail on warnings too."),
      Usage.Option(
        name: "--group", summary: "Give one entry for each edge or rule, with a count and the first places."),
      Usage.Option(
        name: "--in", value: "PATH",
        summary: "Report only the findings in this file or folder, from --root or here. It may be repeated."),
      Usage.Option(
        name: "--fix",
        summary: "Add undeclared dependencies, drop unused ones, unused imports and stale waivers, and sync."),
      Usage.Option(
        name: "--drift", summary: "Also compare modules.yaml with the build's own files. With --fix, follow the build."),
    ])

  /// Fixing one finding can uncover another, as when a dropped dependency was what re-exported an import.
  private static let mostRounds: Int = 6

  func run(_ call: Invocation) throws -> ExitStatus {
    let format: CheckFormat = call.format(default: .text)
    do {
      return try check(call, format: format)
    } catch let failure as Failure where format == .xcode {
      let root = try call.findRoot() ?? ""
      throw Failure(failure.cause, remedy: failure.remedy, at: failure.location?.below(root))
    }
  }

  private func check(_ call: Invocation, format: CheckFormat) throws -> ExitStatus {
    let paths = try call.values("--in").map { try path(named: $0, for: call) }
    if call.has("--fix") { _ = try call.exclusively { try repair(call) } }
    let checkResult = try explainedResult(call, in: paths.isEmpty ? [""] : paths)
    let strict = call.has("--strict")
    let report = CheckReport(checkResult, isGrouped: call.has("--group"))
    try call.console.print(
      report.render(format, strict: strict, palette: call.console.palette, version: Lintel.version))
    let status: ExitStatus = checkResult.findings.contains { strict || $0.severity == .error } ? .findings : .success
    withExtendedLifetime(checkResult) { call.console.leave(status) }
    return status
  }

  /// Waivers are applied first, so that only the findings which are shown cost the time to explain them.
  private func explainedResult(_ call: Invocation, in paths: [String]) throws -> CheckResult {
    let checkResult = try call.checkResult(drift: call.has("--drift")).narrowed(to: paths)
    guard let explained = try checkResult.inspection.explaining(checkResult.findings) else { return checkResult }
    let baseline = try Baseline(in: explained.repository.root)
    return CheckResult(explained, baseline: baseline, today: call.console.today).narrowed(to: paths)
  }

  /// The path from the root. A mistyped one would hold no finding, and pass.
  private func path(named given: String, for call: Invocation) throws -> String {
    let root = try call.root()
    let real = Files.realPath(Path.join(try call.folder(), given))
    guard let path = real.flatMap({ Path.relative($0, to: root) }) else {
      throw Failure("--in '\(given)' is not in the repository", remedy: "Name a file or folder below \(root).")
    }
    return path
  }

  private func repair(_ call: Invocation) throws {
    var said: Set<String> = []
    for _ in 0..<Self.mostRounds {
      let repair = try Repair(call.checkResult(drift: call.has("--drift"), allowingMissingFolders: call.has("--drift")))
      try repair.changes.apply()
      for note in repair.notes where said.insert(note).inserted { call.console.log("fix: " + note.printable) }
      if repair.changes.changes.isEmpty { return }
    }
  }
}
