import LintelManifest
import LintelRules
import LintelSources
import LintelSupport

struct BaselineCommand: Command {
  let usage: Usage = Usage(
    name: "baseline", summary: "Record today's findings in \(Baseline.fileName), so that only new ones fail.",
    options: [Usage.Option(name: "--drift", summary: "Record those of 'check --drift' too.")])

  func run(_ call: Invocation) throws -> ExitStatus {
    try call.exclusively {
      let repository = try call.repository()
      let checkResult = CheckResult(
        try Inspection(repository, drift: call.has("--drift")), baseline: nil, today: call.console.today)
      let baseline = Baseline(recording: checkResult.recordableFindings)
      let earlier = try Baseline.readBeforeReplacing(in: repository.root)
      var changes = ChangeSet(root: repository.root)
      try baseline.write(to: &changes)
      try changes.apply()
      let change = earlier.map { " It held \($0.total)." } ?? ""
      let left = checkResult.findings.count - checkResult.recordableFindings.count
      let rest = left == 0 ? "" : " 'lintel check' shows \(left) more that no baseline can hold."
      try call.console.print(
        "Recorded \(baseline.total.counting("finding")) in \(Baseline.fileName).\(change)\(rest)\n")
    }
  }
}
