import LintelGraph
import LintelManifest
import LintelRules
import LintelSources
import LintelSupport

package enum GraphFormat: String, CaseIterable, Sendable {
  case json, dot, mermaid, html
}

/// The part of the graph to draw, with what is wrong in it.
package struct GraphView {
  let checkResult: CheckResult
  let modules: [Module]
  let edges: [Edge]
  /// The names at both ends of each edge that has an error, waived or not.
  private let violations: Set<[String]>

  /// - Parameter focus: Narrows the view to this module, its dependencies and its dependents, direct or not.
  package init(_ checkResult: CheckResult, focus: Module?) {
    let graph = checkResult.inspection.graph
    let shown = focus.map(graph.relatives) ?? Set(graph.manifest.modules)
    self.checkResult = checkResult
    modules = graph.manifest.modules.filter(shown.contains)
    let outgoing = modules.flatMap { graph.edges[$0.id] }
    edges = outgoing.filter { shown.contains($0.target) }
    let findings = checkResult.allFindings.map(\.finding)
    violations = Set(findings.filter { $0.severity == .error }.flatMap(\.edges))
  }

  package func render(_ format: GraphFormat) throws -> String {
    switch format {
    case .json: json.document()
    case .dot: dot
    case .mermaid: mermaid
    case .html: try html()
    }
  }

  func isViolation(_ edge: Edge) -> Bool {
    violations.contains([edge.source.name, edge.target.name])
  }

  /// The modules of this view by kind. A kind that has none is left out.
  var rows: [(kind: Kind, modules: [Module])] {
    checkResult.inspection.graph.manifest.kinds.compactMap { kind in
      let members = modules.filter { $0.kind === kind }
      return members.isEmpty ? nil : (kind, members)
    }
  }

  private var json: JSON {
    let graph = checkResult.inspection.graph
    let entries = modules.map { module -> JSON in
      let edges = graph.edges[module.id]
      let declared = edges.filter(\.isAccountedFor)
      let imported = edges.filter { $0.firstImport != nil }
      let imports = graph.compiled(by: module).distinctImports
      let frameworks = imports.filter { $0.target == nil && !$0.scope.isTestFolder }
      return [
        "name": JSON(module.name),
        "kind": JSON(module.kind.name),
        "path": JSON(Path.display(module.path)),
        "owner": JSON(module.owner),
        "part_of": JSON(module.partOf?.name),
        "dependencies": JSON(declared.map(\.target.name)),
        "imports": JSON(imported.map(\.target.name).sorted()),
        "frameworks": JSON(Set(frameworks.map(\.name)).sorted()),
      ]
    }
    return ["version": 1, "modules": .array(entries)]
  }
}

extension Finding {
  /// The edges that the finding is about, each as the names of its source and its target.
  var edges: [[String]] {
    guard loop.isEmpty else { return zip(loop, loop.dropFirst()).map { [$0, $1] } }
    // A framework may have the name of a folder module.
    guard let module, let target, rule != "forbidden-framework" else { return [] }
    return [[module, target]]
  }
}
