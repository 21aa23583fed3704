import LintelGraph
import LintelManifest
import LintelSupport

// In both notations a violation is red, and an edge that is imported but not declared is dashed.
extension GraphView {
  var dot: String {
    let quote = { (name: String) in "\"" + name.printable.escaping { $0 == "\"" || $0 == "\\" ? "\\\($0)" : nil } + "\""
    }
    let clusters = rows.flatMap { kind, modules in
      ["  subgraph cluster_\(kind.id) {", "    label=\(quote(kind.name));"] + modules.map { "    \(quote($0.name));" }
        + ["  }"]
    }
    let arrows = edges.map { edge in
      let style = (isViolation(edge) ? ["color=red"] : []) + (edge.declaration == nil ? ["style=dashed"] : [])
      return
        "  \(quote(edge.source.name)) -> \(quote(edge.target.name))\(style.isEmpty ? "" : " [\(style.joined(separator: ", "))]");"
    }
    return (["digraph modules {", "  node [shape=box];"] + clusters + arrows + ["}"]).text
  }

  var mermaid: String {
    // Nodes are known by number, since a name such as `end` would be read as syntax.
    let clusters = rows.flatMap { kind, modules in
      ["  subgraph k\(kind.id)\(kind.name.mermaidLabel)"] + modules.map { "    m\($0.id)\($0.name.mermaidLabel)" } + [
        "  end"
      ]
    }
    let arrows = edges.map { "  m\($0.source.id) \($0.declaration == nil ? "-.->" : "-->") m\($0.target.id)" }
    let red = edges.indices.filter { isViolation(edges[$0]) }.map(String.init).joined(separator: ",")
    return (["flowchart TD"] + clusters + arrows + (red.isEmpty ? [] : ["  linkStyle \(red) stroke:red"])).text
  }
}
