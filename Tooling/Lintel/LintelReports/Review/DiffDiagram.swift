import LintelGraph
import LintelManifest
import LintelReview
import LintelRules
import LintelSupport

/// A Mermaid picture of the edges that a change adds and removes, and of nothing else.
struct DiffDiagram {
  private enum Style: CaseIterable {
    case violation, added, removed

    var mermaidArrow: String {
      switch self {
      case .violation: "==>|violation|"
      case .added: "-->"
      case .removed: "-.->"
      }
    }

    var color: String {
      switch self {
      case .violation: "#cf222e"
      case .added: "#2da44e"
      case .removed: "#8c959f"
      }
    }
  }

  private struct Arrow {
    let edge: Edge
    let style: Style

    /// The edges of test targets matter least, unless they are violations.
    var isMinor: Bool { edge.source.type == .test && style != .violation }
  }

  /// A picture with more arrows is too crowded to read.
  private static let maxArrows: Int = 24

  private let diff: ArchitectureDiff
  /// The least important come last, since the last are left out when there are too many to draw.
  private let arrows: [Arrow]

  init(_ diff: ArchitectureDiff) {
    self.diff = diff
    let errors = diff.findings.new.map(\.finding).filter { $0.severity == .error }
    let violations = Set(errors.flatMap(\.edges))
    let added = diff.addedEdges.map { edge in
      let isViolation = violations.contains([edge.source.name, edge.target.name])
      return Arrow(edge: edge, style: isViolation ? .violation : .added)
    }
    var all = added.filter { $0.style == .violation }
    all += added.filter { $0.style == .added }
    all += diff.removedEdges.map { Arrow(edge: $0, style: .removed) }
    arrows = all.filter { !$0.isMinor } + all.filter(\.isMinor)
  }

  /// The lines of the picture and its legend, or none if no edge has changed.
  var markdown: [String] {
    guard !arrows.isEmpty else { return [] }
    var legend = "A solid edge is added, and a dotted one is removed."
    if arrows.count > Self.maxArrows {
      legend += " These are \(Self.maxArrows) of \(arrows.count) edges."
    }
    return ["", "```mermaid"] + mermaid + ["```", "", legend]
  }

  private var mermaid: [String] {
    let drawn = Array(arrows.prefix(Self.maxArrows))
    let names = drawn.flatMap { [$0.edge.source.name, $0.edge.target.name] }.unique()
    func node(_ module: Module) -> String {
      "m\(names.firstIndex(of: module.name) ?? 0)"
    }
    let nodes = names.enumerated().map { number, name in
      "m\(number)" + (name.abbreviated + suffix(for: name)).mermaidLabel
    }
    let links = drawn.map { arrow in
      let edge = arrow.edge
      return "\(node(edge.source)) \(arrow.style.mermaidArrow) \(node(edge.target))"
    }
    let colors = Style.allCases.compactMap { style -> String? in
      let numbers = drawn.indices.filter { drawn[$0].style == style }
      guard !numbers.isEmpty else { return nil }
      let list = numbers.map(String.init).joined(separator: ",")
      return "linkStyle \(list) stroke:\(style.color),stroke-width:2px"
    }
    return ["flowchart LR"] + (nodes + links + colors).map { "  " + $0 }
  }

  private func suffix(for name: String) -> String {
    if diff.addedModules.contains(where: { $0.name == name }) { return " (new)" }
    let isRemoved = diff.removedModules.contains { $0.name == name }
    return isRemoved ? " (removed)" : ""
  }
}
