import LintelManifest
import LintelSupport
import LintelUntangling

package enum UntangleFormat: String, CaseIterable, Sendable {
  case text, json, markdown
}

/// A plan, as advice for people or as data.
package struct UntangleReport {
  /// How many steps the opening names, and the shortest plan that has one.
  private static let highlights: Int = 3
  private static let shortPlan: Int = 5
  private static let nothingToDo: String = "Nothing to untangle: no edge is forbidden, and no modules form a loop."

  private let steps: [UntanglingStep]

  package init(_ plan: UntanglingPlan) { steps = plan.steps }

  package func render(_ format: UntangleFormat, palette: Palette) -> String {
    if steps.isEmpty, format != .json { return Self.nothingToDo + "\n" }
    return switch format {
    case .text: text(palette)
    case .markdown: markdown
    case .json: (["version": 1, "steps": .array(steps.map(\.json))] as JSON).document()
    }
  }

  private var summary: String {
    let total = steps.reduce(0) { $0 + $1.findings }
    let automatic = steps.reduce(0) { $0 + $1.findingsFixedByCommand }
    let share =
      automatic == 0
      ? "No command ends any" : "Commands alone end \(automatic == total ? "them all" : String(automatic))"
    return
      "\(steps.count.counting("step")) \(steps.count == 1 ? "ends" : "end") \(total.counting("finding")). \(share)."
  }

  /// The steps that end the most findings, with their numbers. A short plan needs no such opening.
  private var biggest: [(number: Int, step: UntanglingStep)] {
    guard steps.count > Self.shortPlan else { return [] }
    return Array(zip(1..., steps).sorted { $0.1.findings > $1.1.findings }.prefix(Self.highlights))
  }

  private func text(_ palette: Palette) -> String {
    var lines = [summary]
    if !biggest.isEmpty {
      lines += ["", palette.paint("These end the most:", .bold)]
      for (number, step) in biggest {
        lines.append("  \(step.headline.printable) (\(step.findings.counting("finding")), step \(number))")
      }
      lines += ["", palette.paint("The whole plan, cheapest first:", .bold)]
    }
    for (number, step) in zip(1..., steps) {
      let indent = String(repeating: " ", count: String(number).count + 2)
      let count = palette.paint("(\(step.findings.counting("finding")))", .faint)
      lines += ["", "\(number). \(palette.paint(step.headline.printable, .bold)) \(count)"]
      lines += step.details.map { indent + $0.printable }
      if let command = step.command { lines.append(indent + palette.paint("$ " + command.printable, .green)) }
    }
    return lines.text
  }

  private var markdown: String {
    var lines = ["# Untangling plan", "", summary]
    if !biggest.isEmpty {
      lines += ["", "These end the most:", ""]
      lines += biggest.map { "- \($1.headline.markdownText) (\($1.findings.counting("finding")), step \($0))" }
    }
    for (number, step) in zip(1..., steps) {
      lines += ["", "## \(number). \(step.headline.markdownText)", ""]
      lines += (["It ends \(step.findings.counting("finding"))."] + step.details).map { "- " + $0.markdownText }
      // An indented block has no fence that a name could close.
      if let command = step.command { lines += ["", "Run:", "", "    " + command.printable] }
    }
    return lines.text
  }
}

extension UntanglingStep {
  fileprivate var json: JSON {
    [
      "action": JSON(action.rawValue), "from": JSON(edges[0].from.name), "target": JSON(edges[0].target.name),
      "names": JSON(names), "to": JSON(action == .move ? destination?.name : nil),
      "edges": .array(edges.map { ["from": JSON($0.from.name), "target": JSON($0.target.name)] }),
      "findings": JSON(findings), "command": JSON(command), "files": JSON(action == .move ? files : []),
      "loops": JSON(loops), "note": JSON(note),
    ]
  }
}
