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
    if kind.mayDependOn.contains(kind.id) || module.isFolder { return assignment(in: manifest) }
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
  private static let manyFeatures: Int = 12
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

  /// Each comes after the roots that use it. A root counts as an app for those below it, such as its main screen.
  package var roots: [LikelyRoot] {
    let hubs = graph.manifest.modules.filter(joinsManyFeatures)
    // A thin module may stand between the app and a hub, as one that chooses between onboarding and the tabs does.
    let shells = hubs.compactMap { hub -> Module? in
      let features = users[hub, default: []].filter { $0.kind === hub.kind && $0 !== hub.partOf }
      return features.count == 1 ? features[0] : nil
    }

    var found: [LikelyRoot] = []
    var candidates = (shells + hubs).unique()
    while true {
      let next = candidates.compactMap { root(at: $0, below: found) }
      if next.isEmpty { break }
      found += next
      candidates.removeAll { module in next.contains { $0.module === module } }
    }
    // A shell is a root only for the sake of a hub that is one.
    let joining = found.map(\.module).filter(hubs.contains)
    return found.filter { joining.contains($0.module) || $0.joined.contains(where: joining.contains) }
  }

  /// The modules that it depends on against the policy of its kind.
  private func forbiddenTargets(of module: Module) -> [Module] {
    graph.edges[module.id].map(\.target).filter { target in
      if case .kind? = SourceScope(module).ban(on: target) { true } else { false }
    }
  }

  private func joinsManyFeatures(_ module: Module) -> Bool {
    guard module.type == .library else { return false }
    let joined = forbiddenTargets(of: module).count { $0.kind === module.kind }
    guard joined >= Self.fewestFeatures else { return false }
    let all = graph.manifest.modules.count { $0.kind === module.kind && $0.type == .library }
    return joined >= Self.manyFeatures || joined * 3 >= all
  }

  private func root(at module: Module, below roots: [LikelyRoot]) -> LikelyRoot? {
    guard let kind = appKind(using: module, roots: roots) else { return nil }
    guard kind !== module.kind, kind.mayDependOn.contains(module.kind.id) else { return nil }
    let joined = forbiddenTargets(of: module).filter { kind.mayDependOn.contains($0.kind.id) }
    return LikelyRoot(module: module, kind: kind, joined: joined)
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
