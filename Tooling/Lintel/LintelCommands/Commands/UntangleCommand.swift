import LintelReports
import LintelRules
import LintelUntangling

struct UntangleCommand: Command {
  let usage: Usage = Usage(
    name: "untangle", summary: "Plan how to cut every forbidden edge and loop, cheapest first.",
    details: "It changes nothing. Findings that the baseline or an exception allows are planned for too.",
    options: [.format(UntangleFormat.self)])

  func run(_ call: Invocation) throws -> ExitStatus {
    let plan = try UntanglingPlan(for: call.repository())
    try call.console.print(UntangleReport(plan).render(call.format(default: .text), palette: call.console.palette))
    return .success
  }
}
