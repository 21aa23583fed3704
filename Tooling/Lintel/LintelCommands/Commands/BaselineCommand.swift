import LintelManifest
import LintelRules
import LintelSources
import LintelSupport

struct BaselineCommand: EditingCommand {
  let usage: Usage = Usage(
    name: "baseline",
    summary: "Record today's findings in \(Baseline.fileName), so that only new ones fail.",
    options: [
      Usage.Option(name: "--drift", summary: "Record those of 'check --drift' too.")
    ])

  func run(_ arguments: Arguments, context: CommandContext) throws -> ExitStatus {
    try context.loader.lockForWriting()
    let repository = try context.loader.repository()
    let inspection = try Inspection(repository, drift: arguments.has("--drift"))
    let result = CheckResult(inspection, baseline: nil, today: context.console.today)
    let baseline = Baseline(recording: result.recordableFindings)
    let previous = try Baseline.readBeforeReplacing(in: repository.root)
    var changes = ChangeSet(root: repository.root)
    try baseline.write(to: &changes)
    try changes.apply()

    let findings = baseline.total.counting("finding")
    var summary = "Recorded \(findings) in \(Baseline.fileName)."
    if let previous { summary += " It held \(previous.total)." }
    let unrecorded = result.findings.count - result.recordableFindings.count
    if unrecorded != 0 {
      summary += " 'lintel check' shows \(unrecorded) more that no baseline can hold."
    }
    try context.console.print(summary + "\n")
    return .success
  }
}
