import LintelGraph
import LintelManifest
import LintelSupport

// In both notations a violation is red, and an edge that is imported but not declared is dashed.
extension GraphView {
  var dot: String {
    var lines = ["digraph modules {", "  node [shape=box];"]
    for (kind, modules) in rows {
      lines.append("  subgraph cluster_\(kind.id) {")
      lines.append("    label=\(kind.name.dotString);")
      lines += modules.map { "    \($0.name.dotString);" }
      lines.append("  }")
    }
    for edge in edges {
      var styles: [String] = []
      if isViolation(edge) { styles.append("color=red") }
      if !edge.isAccountedFor { styles.append("style=dashed") }
      let attributes = styles.isEmpty ? "" : " [\(styles.joined(separator: ", "))]"
      let arrow = "\(edge.source.name.dotString) -> \(edge.target.name.dotString)"
      lines.append("  \(arrow)\(attributes);")
    }
    return (lines + ["}"]).text
  }

  var mermaid: String {
    var lines = ["flowchart TD"]
    // Nodes are identified by number, since a name such as `end` would be read as syntax.
    for (kind, modules) in rows {
      lines.append("  subgraph k\(kind.id)\(kind.name.mermaidLabel)")
      lines += modules.map { "    m\($0.id)\($0.name.mermaidLabel)" }
      lines.append("  end")
    }
    for edge in edges {
      let arrow = edge.isAccountedFor ? "-->" : "-.->"
      lines.append("  m\(edge.source.id) \(arrow) m\(edge.target.id)")
    }
    let redEdges = edges.indices.filter { isViolation(edges[$0]) }
    if !redEdges.isEmpty {
      let numbers = redEdges.map(String.init).joined(separator: ",")
      lines.append("  linkStyle \(numbers) stroke:red")
    }
    return lines.text
  }
}
