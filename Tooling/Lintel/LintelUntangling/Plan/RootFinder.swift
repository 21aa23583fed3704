import LintelGraph
import LintelManifest
import LintelSupport

/// A module that has a feature's kind, but is really the root of an app: only apps use it, and it joins many features.
package struct LikelyRoot: Sendable {
  package let module: Module
  /// The kind of the app that uses it.
  package let kind: Kind
  /// The modules that it may not depend on now, and could with that kind.
  package let joined: [Module]

  /// The line that gives it the kind, and where in modules.yaml that goes.
  package func instruction(in manifest: Manifest) -> String {
    guard !kind.mayDependOn.contains(kind.id), !module.isFolder else { return assignment(in: manifest) }
    return assignment(in: manifest) + " Let the kind \(kind.name) depend on \(kind.name) too."
  }

  private func assignment(in manifest: Manifest) -> String {
    let name = YAML.scalar(kind.name)
    let entry = manifest.document["modules"]?[module.name]
    guard let line = entry?["kind"]?.location.line else {
      let pattern = YAML.scalar(Glob.escape(module.name))
      return "Add '- {name: \(pattern), kind: \(name)}' at the top of 'assign' in modules.yaml."
    }
    return "Write 'kind: \(name)' for \(module.name) at modules.yaml:\(line)."
  }
}

/// Finds the likely roots of a repository.
package struct RootFinder {
  /// A module that joins this many features is a root, however many others there are.
  private static let manyFeatures: Int = 8
  /// One that joins at least this many is a root if they are a third of all.
  private static let fewestFeatures: Int = 4

  private let graph: ModuleGraph
  /// The modules that ship with a dependency on each module.
  private let users: [Module: [Module]]
  private let appKinds: [Kind]

  package init(_ graph: ModuleGraph) {
    self.graph = graph
    let edges = graph.edges.joined().filter { $0.source.type != .test && !$0.source.isForTesting }
    users = Dictionary(grouping: edges, by: \.target).mapValues { $0.map(\.source) }
    let manifest = graph.manifest
    let programs = manifest.modules.filter { $0.type == .executable }
    appKinds = programs.map(\.kind) + [manifest.kind(named: "app")].compactMap { $0 }
  }

  /// Each comes after the roots that use it. A root counts as an app for those below it, as for its main tabs.
  package var roots: [LikelyRoot] {
    var found: [LikelyRoot] = []
    var candidates = graph.manifest.modules.filter {
      $0.type == .library && graph.edges[$0.id].count >= Self.fewestFeatures
    }
    while true {
      let next = candidates.compactMap { root(at: $0, below: found) }
      if next.isEmpty { return found }
      found += next
      candidates.removeAll { module in next.contains { $0.module === module } }
    }
  }

  private func root(at module: Module, below roots: [LikelyRoot]) -> LikelyRoot? {
    guard let kind = appKind(using: module, roots: roots), kind !== module.kind else { return nil }
    let scope = SourceScope(module)
    let joined = graph.edges[module.id].map(\.target).filter { target in
      guard case .kind? = scope.ban(on: target) else { return false }
      return kind.mayDependOn.contains(target.kind.id)
    }
    let features = joined.count { $0.kind === module.kind }
    let all = graph.manifest.modules.count { $0.kind === module.kind && $0.type == .library }
    let isMany = features >= Self.manyFeatures || (features >= Self.fewestFeatures && features * 3 >= all)
    return isMany ? LikelyRoot(module: module, kind: kind, joined: joined) : nil
  }

  /// The kind of the apps that use the module, or nil if anything else does.
  private func appKind(using module: Module, roots: [LikelyRoot]) -> Kind? {
    var kinds: [Kind] = []
    for user in users[module] ?? [] {
      if let root = roots.first(where: { $0.module === user }) {
        kinds.append(root.kind)
      } else if appKinds.contains(where: { $0 === user.kind }) {
        kinds.append(user.kind)
      } else if user !== module.partOf {
        return nil
      }
    }
    let named = graph.manifest.kind(named: "app")
    return kinds.first { $0 === named } ?? kinds.first ?? named
  }
}
