import LintelEditing
import LintelManifest
import LintelRules
import LintelSupport

extension Invocation {
  /// Makes the changes, unless this is a dry run, and says what is left for a person to do.
  func carryOut(_ plan: Refactoring, saying result: String) throws {
    try carryOut(plan.changes)
    let isDryRun = has("--dry-run")
    if !isDryRun, !plan.awaitsBuildFiles { try shrinkBaseline() }
    for line in plan.keptImports { console.log(line.printable) }
    let heading = plan.buildNotes.isEmpty ? [] : ["lintel does not write this build, so change it by hand:"]
    let lines = [isDryRun ? "Nothing was changed." : result] + heading + plan.buildNotes.map { "  " + $0 }
    try console.print(lines.map(\.printable).text)
  }

  /// The findings that have just ended would otherwise come back as stale entries.
  private func shrinkBaseline() throws {
    let root = try root()
    guard Files.exists(Path.join(root, Baseline.fileName)), let baseline = try checkResult().shrunkBaseline else {
      return
    }
    var changes = ChangeSet(root: root)
    try baseline.write(to: &changes)
    try carryOut(changes)
  }
}
