import LintelSupport
import LintelUntangling

/// What `lintel untangle --apply` did, and what it leaves to a person.
package struct PlanExecutionReport {
  private let done: [UntanglingStep]
  private let left: [UntanglingStep]
  private let refusals: [String: String]
  private let findings: (before: Int, left: Int)

  /// - Parameter refusals: By command, why a step could not be carried out.
  package init(
    done: [UntanglingStep], left: [UntanglingStep], refusals: [String: String], findings: (before: Int, left: Int)
  ) {
    self.done = done
    self.left = left
    self.refusals = refusals
    self.findings = findings
  }

  package func lines(isDryRun: Bool) -> [String] {
    guard !done.isEmpty || !left.isEmpty else { return [UntangleReport.nothingToDo] }
    return doneLines(isDryRun: isDryRun) + leftLines
  }

  private func doneLines(isDryRun: Bool) -> [String] {
    guard !done.isEmpty else { return ["No step can be carried out by a command."] }
    let verb = isDryRun ? "would fix" : "fixed"
    let fixed = max(findings.before - findings.left, 0)
    let heading = "\(done.count.counting("step")) \(verb) \(fixed) of \(findings.before.counting("finding")):"
    return [heading] + done.map { "  " + $0.headline }
  }

  private var leftLines: [String] {
    guard !left.isEmpty else { return [] }
    let steps = left.flatMap { step -> [String] in
      let headline = "  \(step.headline) (\(step.findings.counting("finding")))"
      if let refusal = step.command.flatMap({ refusals[$0] }) {
        return [headline, "    Its command failed: \(refusal)."]
      }
      guard step.action != .invert, let note = step.note else { return [headline] }
      return [headline, "    " + note]
    }
    return ["Left for you, and explained by 'lintel untangle':"] + steps
  }
}
