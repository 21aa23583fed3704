import LintelManifest
import LintelSources

/// The modules and tests that a set of changed files affects.
package struct Impact: Sendable {
  package struct Entry: Sendable {
    package let module: Module
    package let reason: String
  }

  /// The modules whose sources must be built again, in the order of modules.yaml.
  package let modules: [Entry]
  /// The modules whose tests must run again, in the same order.
  package let tests: [Entry]
  /// Changed files that affect no module.
  package let unrelated: [String]

  /// - Parameter earlierContent: What a changed file held before, or nil if it is new.
  package init(
    of changes: [String],
    in tree: SourceTree,
    on graph: ModuleGraph,
    earlierContent: (String) throws -> [UInt8]?
  ) throws {
    let all = graph.manifest.modules
    let placement = try ChangePlacement(of: changes, in: graph.manifest, tree: tree, earlierContent: earlierContent)
    var reasons = [String?](repeating: nil, count: all.count)
    var testReasons = reasons
    var unrelated: [String] = []
    var reasonForAll: String?
    for path in changes {
      switch placement.effect(of: path) {
      case .nothing: unrelated.append(path)
      case .everything(let reason): reasonForAll = reasonForAll ?? reason
      case .scopes(let scopes):
        for scope in scopes {
          let id = scope.module.id
          if scope.isTestFolder {
            testReasons[id] = testReasons[id] ?? "\(path) changed"
          } else {
            reasons[id] = reasons[id] ?? "\(path) changed"
          }
        }
      }
    }
    // The imports of missing sources are unknown, so a change may affect any module through them.
    // That does not matter for a module that is affected anyway, such as one that the change has emptied.
    let gaps = try unrelated.count < changes.count ? tree.gaps(in: graph.manifest) : []
    let unknown = gaps.first { gap in
      gap.submodule != nil || gap.module.flatMap { reasons[$0.id] } == nil
    }
    reasonForAll = reasonForAll ?? unknown?.message
    reasons = reasons.map { $0 ?? reasonForAll }
    let incoming = graph.incomingEdges
    var queue = ArraySlice(all.filter { reasons[$0.id] != nil })
    while let module = queue.popFirst() {
      if let host = module.partOf, reasons[host.id] == nil {
        reasons[host.id] = "it compiles \(module.name)"
        queue.append(host)
      }
      for edge in incoming[module.id] where reasons[edge.source.id] == nil {
        reasons[edge.source.id] = "it depends on \(module.name)"
        queue.append(edge.source)
      }
    }
    self.unrelated = unrelated
    modules = all.compactMap { module in
      reasons[module.id].map { Entry(module: module, reason: $0) }
    }
    let tested = graph.manifest.targets.filter { $0.tests != nil || $0.type == .test }
    tests = tested.compactMap { module in
      let ownReason = reasons[module.id].map { reason in
        module.type == .test ? reason : "\(module.name) is affected"
      }
      let affectedEdge = graph.testEdges(of: module).first { reasons[$0.target.id] != nil }
      let dependencyReason = affectedEdge.map { "they depend on \($0.target.name)" }
      let reason = testReasons[module.id] ?? ownReason ?? dependencyReason
      return reason.map { Entry(module: module, reason: $0) }
    }
  }
}
