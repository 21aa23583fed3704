import LintelGraph
import LintelManifest
import LintelReview
import LintelRules
import LintelSupport

/// A Mermaid picture of the edges that a change adds and removes, and of nothing else.
struct DiffDiagram {
  private enum Style: CaseIterable {
    case violation, added, removed

    var arrow: String { self == .violation ? "==>|violation|" : self == .added ? "-->" : "-.->" }
    var color: String { self == .violation ? "#cf222e" : self == .added ? "#2da44e" : "#8c959f" }
  }

  /// A picture with more arrows cannot be followed.
  private static let mostArrows: Int = 24

  private let diff: ArchitectureDiff
  /// What matters least is last, since that is left out when there are too many to draw.
  private let arrows: [(edge: Edge, style: Style)]

  init(_ diff: ArchitectureDiff) {
    let violations = Set(diff.findings.new.map(\.finding).filter { $0.severity == .error }.flatMap(\.edges))
    let isViolation = { (edge: Edge) in violations.contains([edge.source.name, edge.target.name]) }
    self.diff = diff
    let all: [(edge: Edge, style: Style)] =
      diff.addedEdges.filter(isViolation).map { ($0, .violation) }
      + diff.addedEdges.filter { !isViolation($0) }.map { ($0, .added) } + diff.removedEdges.map { ($0, .removed) }
    let isMinor = { (edge: Edge, style: Style) in edge.source.type == .test && style != .violation }
    arrows = all.filter { !isMinor($0, $1) } + all.filter(isMinor)
  }

  /// The lines of the picture and its legend, or none if no edge has changed.
  var markdown: [String] {
    guard !arrows.isEmpty else { return [] }
    let part = arrows.count > Self.mostArrows ? " These are \(Self.mostArrows) of \(arrows.count) edges." : ""
    return ["", "```mermaid"] + mermaid + ["```", "", "A solid edge is added, and a dotted one is removed." + part]
  }

  private var mermaid: [String] {
    let drawn = Array(arrows.prefix(Self.mostArrows))
    let names = drawn.flatMap { [$0.edge.source.name, $0.edge.target.name] }.unique()
    let node = { (module: Module) in "m\(names.firstIndex(of: module.name) ?? 0)" }
    let added = Set(diff.addedModules.map(\.name))
    let removed = Set(diff.removedModules.map(\.name))
    let nodes = names.enumerated().map { number, name in
      let suffix = added.contains(name) ? " (new)" : removed.contains(name) ? " (removed)" : ""
      return "m\(number)" + (name.abbreviated + suffix).mermaidLabel
    }
    let links = drawn.map { "\(node($0.edge.source)) \($0.style.arrow) \(node($0.edge.target))" }
    let colors = Style.allCases.compactMap { style in
      let numbers = drawn.indices.filter { drawn[$0].style == style }.map(String.init)
      return numbers.isEmpty
        ? nil : "linkStyle \(numbers.joined(separator: ",")) stroke:\(style.color),stroke-width:2px"
    }
    return ["flowchart LR"] + (nodes + links + colors).map { "  " + $0 }
  }
}
