import LintelEditing
import LintelManifest
import LintelRules
import LintelSupport

/// Writes planned changes to the repository and lists them. In a dry run it only lists them.
struct ChangeWriter {
  let isDryRun: Bool
  let loader: RepositoryLoader
  let console: Console

  func apply(_ changes: ChangeSet) throws {
    if !isDryRun { try changes.apply() }
    let lines = changes.changes.map { "\($0.action.rawValue)  \($0.path.printable)" }
    try console.print(lines.text)
  }

  /// Applies an extraction. The findings that the baseline accepts stay accepted in the new module.
  func apply(_ extraction: Extraction) throws {
    var refactoring = extraction.refactoring
    let root = try loader.root()
    if !isDryRun, !refactoring.awaitsBuildFiles, let baseline = try Baseline(in: root) {
      try refactoring.follow(in: root) { changes in
        let result = CheckResult(try Inspection(loader.repository(), drift: false), baseline: nil, today: console.today)
        try extraction.carrying(baseline, to: result.recordableFindings).write(to: &changes)
      }
    }
    try apply(refactoring, report: extraction.summary(isDryRun: isDryRun))
  }

  func apply(_ refactoring: Refactoring, summary: String) throws {
    try apply(refactoring, report: isDryRun ? [] : [summary])
  }

  /// Applies a refactoring, then prints the report and the steps that remain to be done by hand.
  func apply(_ refactoring: Refactoring, report: [String]) throws {
    var changes = refactoring.changes
    if !isDryRun, !refactoring.awaitsBuildFiles { changes.append(try baselineUpdate(after: changes)) }
    try apply(changes)
    for line in refactoring.keptNotes { console.log(line.printable) }

    var lines = report + (isDryRun ? ["Nothing was changed."] : refactoring.reminders)
    if !refactoring.buildNotes.isEmpty {
      lines.append("lintel cannot edit this part of the build, so change it by hand:")
      lines += refactoring.buildNotes.map { "  " + $0 }
    }
    try console.print(lines.map(\.printable).text)
  }

  /// Plans to remove the fixed findings from the baseline. The next check would otherwise report them as stale entries.
  private func baselineUpdate(after edit: ChangeSet) throws -> ChangeSet {
    let root = try loader.root()
    var changes = ChangeSet(root: root)
    guard let baseline = try edit.preview({ try Baseline(in: root) }) else { return changes }
    let result = try edit.preview { try loader.checkResult() }
    let updated = try result.updating(baseline) { try loader.checkResult() }
    try edit.preview { try updated?.write(to: &changes) }
    return changes
  }
}
