import LintelGraph
import LintelManifest

extension Tangle {
  /// A step for each likely root, which gives it the kind of its app. Its edges then need no step of their own.
  func reassignments(in graph: ModuleGraph) -> [UntanglingStep] {
    guard !edges.isEmpty else { return [] }
    let roots = RootFinder(graph).roots
    return roots.compactMap { root in
      let pairs = root.joined.map { ModulePair(from: root.module, target: $0) }
      let ended = pairs.filter { edges[$0] != nil }.sortedByName()
      guard !ended.isEmpty else { return nil }

      var step = UntanglingStep(action: .reassign, edges: ended)
      step.kind = root.kind
      step.findings = ended.reduce(0) { $0 + (edges[$1]?.findings ?? 0) }
      step.note = root.instruction(in: graph.manifest)
      return step
    }
  }
}
