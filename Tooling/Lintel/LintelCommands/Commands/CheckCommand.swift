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
        name: "--fix",
        summary: "Add undeclared dependencies, drop unused ones, unused imports and stale waivers, and sync."),
      Usage.Option(
        name: "--drift", summary: "Also compare modules.yaml with the build's own files. With --fix, follow the build."),
    ])

  /// Mending one finding can uncover another, as when a dropped dependency was what re-exported an import.
  private static let mostRounds: Int = 6

  func run(_ call: Invocation) throws -> ExitStatus {
    if call.has("--fix") { _ = try call.exclusively { try repair(call) } }
    let verdict = try explainedVerdict(call)
    let strict = call.has("--strict")
    let format: CheckFormat = call.format(default: .text)
    try call.console.print(
      format.render(verdict, strict: strict, palette: call.console.palette, version: Lintel.version))
    let status: ExitStatus = verdict.findings.contains { strict || $0.severity == .error } ? .findings : .success
    withExtendedLifetime(verdict) { call.console.leave(status) }
    return status
  }

  /// Waivers are applied first, so that only the findings which are shown cost the time to explain them.
  private func explainedVerdict(_ call: Invocation) throws -> Verdict {
    let verdict = try call.verdict(drift: call.has("--drift"))
    guard let explained = try verdict.inspection.explaining(verdict.findings) else { return verdict }
    return Verdict(explained, baseline: try Baseline(in: explained.repository.root), today: call.console.today)
  }

  private func repair(_ call: Invocation) throws {
    var said: Set<String> = []
    for _ in 0..<Self.mostRounds {
      let repair = try Repair(call.verdict(drift: call.has("--drift"), allowingMissingFolders: call.has("--drift")))
      try repair.changes.apply()
      for note in repair.notes where said.insert(note).inserted { call.console.log("fix: " + note.printable) }
      if repair.changes.changes.isEmpty { return }
    }
  }
}
