import LintelEditing
import LintelSupport

struct NewCommand: Command {
  let usage: Usage = Usage(
    name: "new", operands: ["KIND", "NAME"], suggestions: ["feature", "domain", "core"],
    summary: "Scaffold a module from its kind's template, declare it and sync.",
    details:
      "'lintel new feature Savings' makes FeatureSavings. It changes everything or nothing, and never overwrites.",
    options: [
      Usage.Option(name: "--owner", value: "OWNER", summary: "Who answers for it, such as @bank/savings."),
      Usage.Option(name: "--item", value: "NAME", summary: "What one of its items is called. By default its singular."),
      Usage.Option(name: "--depends", value: "A,B", summary: "Further modules that it depends on."), .dryRun,
    ])

  func run(_ call: Invocation) throws -> ExitStatus {
    try call.exclusively {
      let dependencies = call.values("--depends").flatMap { $0.split { $0 == "," || $0 == " " } }.map(String.init)
      let plan = try NewModule(
        kind: call.operands[0], name: call.operands[1], item: call.value("--item"), owner: call.value("--owner"),
        dependencies: dependencies,
        in: call.repository())
      try call.carryOut(plan.changes)
      if call.has("--dry-run") {
        let gain = plan.declaration.isEmpty ? "needs no change." : "would gain:"
        try call.console.print(
          (["Nothing was changed. modules.yaml \(gain)"] + plan.declaration.map { "  " + $0 }).text)
      } else {
        let plugged = plan.featureID.map { " It is plugged into the app as '\($0)'." } ?? ""
        try call.console.print("Created \(plan.modules.listed()).\(plugged)\n")
      }
      try call.console.print(plan.buildAdvice.map(\.printable).text)
    }
  }
}
