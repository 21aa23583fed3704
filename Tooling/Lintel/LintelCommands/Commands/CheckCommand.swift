import LintelEditing
import LintelManifest
import LintelReports
import LintelRules
import LintelSources
import LintelSupport

struct CheckCommand: Command {
  let usage: Usage = Usage(
    name: "check",
    summary: "Check the code against modules.yaml.",
    options: [
      .format(CheckFormat.self),
      Usage.Option(name: "--strict", summary: "Fail on warnings too."),
      Usage.Option(
        name: "--group",
        summary: "Give one entry for each edge or rule, with a count and the first places."),
      Usage.Option(
        name: "--in",
        value: "PATH",
        summary: "Report only the findings in this file or folder, from --root or here. It may be repeated."),
      Usage.Option(
        name: "--fix",
        summary: "Add undeclared dependencies, drop unused ones, unused imports and stale waivers, and sync."),
      Usage.Option(
        name: "--drift",
        summary: "Also compare modules.yaml with the build's own files. With --fix, follow the build."),
    ])

  /// Fixing one finding can uncover another, for example when a dropped dependency re-exported an import.
  private static let maximumFixRounds: Int = 6

  func run(_ arguments: Arguments, context: CommandContext) throws -> ExitStatus {
    let format: CheckFormat = arguments.format(default: .text)
    do {
      return try check(arguments, format: format, in: context)
    } catch let failure as Failure where format == .xcode {
      // Xcode needs an absolute path to show the error in its file.
      let root = try context.locator.findRoot() ?? ""
      throw failure.below(root)
    }
  }

  private func check(_ arguments: Arguments, format: CheckFormat, in context: CommandContext) throws -> ExitStatus {
    let paths = try arguments.values("--in").map(context.pathFromRoot)
    let drift = arguments.has("--drift")
    if arguments.has("--fix") { try fix(drift: drift, in: context) }
    let scope = paths.isEmpty ? [""] : paths
    let result = try explainedResult(for: scope, drift: drift, in: context)

    let strict = arguments.has("--strict")
    let report = CheckReport(result, isGrouped: arguments.has("--group"))
    let console = context.console
    try console.print(
      report.render(format, strict: strict, palette: console.palette, version: Lintel.version))
    let fails = result.findings.contains { strict || $0.severity == .error }
    return console.finish(fails ? .findings : .success, keeping: result)
  }

  /// Explaining a finding takes time, so waivers are applied first and only the remaining findings are explained.
  private func explainedResult(for paths: [String], drift: Bool, in context: CommandContext) throws -> CheckResult {
    let result = try context.loader.checkResult(drift: drift).narrowed(to: paths)
    let explained = try result.inspection.explaining(result.findings)
    guard let explained else { return result }
    let baseline = try Baseline(in: explained.repository.root)
    let today = context.console.today
    return CheckResult(explained, baseline: baseline, today: today).narrowed(to: paths)
  }

  /// Plans each round on a preview of the rounds before it, and then makes all of them as one change.
  private func fix(drift: Bool, in context: CommandContext) throws {
    let loader = context.loader
    try loader.lockForWriting()
    var changes = ChangeSet(root: try loader.root())
    var notes: [String] = []
    try ReadLog.recording {
      for _ in 0..<Self.maximumFixRounds {
        let repair = try changes.preview {
          try Repair(loader.checkResult(drift: drift, allowingMissingFolders: drift))
        }
        notes += repair.notes
        if repair.changes.changes.isEmpty { return }
        changes.append(repair.changes)
      }
    }
    try changes.apply()
    for note in notes.unique() { context.console.log("fix: " + note.printable) }
  }
}
