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

  /// - Parameter focus: Narrows the view to this module, all that it needs and all that needs it.
  package init(_ checkResult: CheckResult, focus: Module?) {
    let graph = checkResult.inspection.graph
    let shown = focus.map(graph.relatives) ?? Set(graph.manifest.modules)
    self.checkResult = checkResult
    modules = graph.manifest.modules.filter(shown.contains)
    edges = modules.flatMap { graph.edges[$0.id] }.filter { shown.contains($0.target) }
    violations = Set(
      (checkResult.findings + checkResult.excepted + checkResult.baselined).filter { $0.severity == .error }.flatMap(
        \.edges))
  }

  package func render(_ format: GraphFormat) throws -> String {
    switch format {
    case .json: json.document()
    case .dot: dot
    case .mermaid: mermaid
    case .html: try html()
    }
  }

  func isViolation(_ edge: Edge) -> Bool { violations.contains([edge.source.name, edge.target.name]) }

  /// The kinds that have modules here, each with them.
  var rows: [(kind: Kind, modules: [Module])] {
    checkResult.inspection.graph.manifest.kinds.map { kind in (kind, modules.filter { $0.kind === kind }) }.filter {
      !$0.1.isEmpty
    }
  }

  private var json: JSON {
    let graph = checkResult.inspection.graph
    let entries = modules.map { module -> JSON in
      let edges = graph.edges[module.id]
      let outside = graph.scanned[module.id].distinctImports.filter { $0.target == nil && !$0.scope.isTestFolder }.map(
        \.name)
      return [
        "name": JSON(module.name), "kind": JSON(module.kind.name), "path": JSON(Path.display(module.path)),
        "owner": JSON(module.owner), "dependencies": JSON(edges.filter { $0.declaration != nil }.map(\.target.name)),
        "imports": JSON(edges.filter { $0.firstImport != nil }.map(\.target.name).sorted()),
        "frameworks": JSON(Set(outside).sorted()),
      ]
    }
    return ["version": 1, "modules": .array(entries)]
  }
}

extension Finding {
  /// The edges between modules that it is about, each as the names at its ends.
  var edges: [[String]] {
    guard loop.isEmpty else { return zip(loop, loop.dropFirst()).map { [$0, $1] } }
    guard let module, let target else { return [] }
    return [[module, target]]
  }
}
