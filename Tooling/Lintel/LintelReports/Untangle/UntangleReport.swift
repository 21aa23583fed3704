import LintelManifest
import LintelSupport
import LintelUntangling

package enum UntangleFormat: String, CaseIterable, Sendable {
  case text, json, markdown
}

/// A plan, as advice for people or as data.
package struct UntangleReport {
  /// How many steps the report highlights before it lists the plan.
  private static let highlightCount: Int = 3
  /// A plan with at most this many steps gets no highlights.
  private static let shortPlanSteps: Int = 5
  static let nothingToDo: String =
    "Nothing to untangle: no edge is forbidden, and no modules form a loop."

  private let steps: [UntanglingStep]

  package init(_ plan: UntanglingPlan) { steps = plan.steps }

  package func render(_ format: UntangleFormat, palette: Palette) -> String {
    if steps.isEmpty, format != .json { return Self.nothingToDo + "\n" }
    return switch format {
    case .text: text(palette)
    case .markdown: markdown
    case .json: json.document()
    }
  }

  private var json: JSON { ["version": 1, "steps": .array(steps.map(\.json))] }

  private var summary: String {
    let total = steps.reduce(0) { $0 + $1.findings }
    let automatic = steps.reduce(0) { $0 + $1.findingsFixedByCommand }
    // A move that waits for another is planned again, and usually gets its command then.
    let hasWaitingMove = steps.contains { $0.action == .move && $0.command == nil }
    let share =
      switch automatic {
      case 0: "None can be fixed automatically"
      case total: "'lintel untangle --apply' fixes them all"
      default: "'lintel untangle --apply' fixes \(hasWaitingMove ? "at least " : "")\(automatic) of those"
      }
    let subject = steps.count.counting("step")
    let verb = steps.count == 1 ? "fixes" : "fix"
    return "\(subject) \(verb) \(total.counting("finding")). \(share)."
  }

  /// The steps that fix the most findings, with their numbers in the plan.
  private var highlights: [(number: Int, step: UntanglingStep)] {
    guard steps.count > Self.shortPlanSteps else { return [] }
    let ranked = zip(1..., steps).sorted { $0.1.findings > $1.1.findings }
    return Array(ranked.prefix(Self.highlightCount))
  }

  private func text(_ palette: Palette) -> String {
    var lines = [summary]
    if !highlights.isEmpty {
      lines += ["", palette.paint("These fix the most:", .bold)]
      lines += highlights.map { number, step in
        "  \(step.headline.printable) (\(step.findingsPhrase), step \(number))"
      }
      lines += ["", palette.paint("The whole plan, cheapest first:", .bold)]
    }
    for (number, step) in zip(1..., steps) {
      let indent = String(repeating: " ", count: String(number).count + 2)
      let headline = palette.paint(step.headline.printable, .bold)
      let count = palette.paint("(\(step.findingsPhrase))", .faint)
      lines += ["", "\(number). \(headline) \(count)"]
      lines += step.details.map { indent + $0.printable }
      if let command = step.command {
        lines.append(indent + palette.paint("$ " + command.printable, .green))
      }
    }
    return lines.text
  }

  private var markdown: String {
    var lines = ["# Untangling plan", "", summary]
    if !highlights.isEmpty {
      lines += ["", "These fix the most:", ""]
      lines += highlights.map { number, step in
        "- \(step.headline.markdownText) (\(step.findingsPhrase), step \(number))"
      }
    }
    for (number, step) in zip(1..., steps) {
      lines += ["", "## \(number). \(step.headline.markdownText)", ""]
      let items = ["It fixes \(step.findingsPhrase)."] + step.details
      lines += items.map { "- " + $0.markdownText }
      if let command = step.command {
        // An indented block has no fence that a name could close.
        lines += ["", "Run:", "", "    " + command.printable]
      }
    }
    return lines.text
  }
}

extension UntanglingStep {
  /// Such as "3 findings".
  fileprivate var findingsPhrase: String { findings.counting("finding") }

  fileprivate var json: JSON {
    let edgeEntries = edges.map { edge -> JSON in
      ["from": JSON(edge.from.name), "target": JSON(edge.target.name)]
    }
    return [
      "action": JSON(action.rawValue),
      "from": JSON(edges[0].from.name),
      "target": JSON(edges[0].target.name),
      "names": JSON(names),
      "to": JSON(action == .move ? destination?.name : nil),
      "kind": JSON(kind?.name),
      "edges": .array(edgeEntries),
      "findings": JSON(findings),
      "command": JSON(command),
      "files": JSON(action == .move ? files : []),
      "loops": JSON(loops),
      "note": JSON(note),
    ]
  }
}
