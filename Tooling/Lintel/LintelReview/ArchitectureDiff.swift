import LintelGraph
import LintelManifest
import LintelRules
import LintelSupport

/// What a change does to the architecture. Modules are matched by name, and every list is sorted.
package struct ArchitectureDiff: Sendable {
  /// A module whose place in the policy changes, or what is checked of it.
  package struct ModuleChange: Sendable {
    package let module: Module
    /// The key in modules.yaml, such as `kind`.
    package let key: String
    package let before: String?
    package let after: String?
  }

  package struct ShareChange: Sendable {
    package let name: String
    package let before: Double
    package let after: Double
  }

  /// A rebuild share that moves by less than this is not listed.
  private static let leastShareChange: Double = 0.005

  package let addedModules: [Module]
  package let removedModules: [Module]
  package let changedModules: [ModuleChange]
  package let addedEdges: [Edge]
  package let removedEdges: [Edge]
  /// The keys at the top of modules.yaml, besides `modules`, that say something else now.
  package let changedPolicy: [String]
  package let findings: FindingChanges
  /// The share of all lines that a change to one module rebuilds, on average.
  package let averageShare: (before: Double, after: Double)
  /// Those of the modules that gain or lose dependents, largest first.
  package let shareChanges: [ShareChange]
  /// The owners of the modules that any of the above touches, before and after.
  package private(set) var owners: [String] = []

  package init(from old: Snapshot, to new: Snapshot) throws {
    addedModules = new.modules.values.filter { old.modules[$0.name] == nil }.sorted(on: \.name)
    removedModules = old.modules.values.filter { new.modules[$0.name] == nil }.sorted(on: \.name)
    let kept = new.modules.values.sorted(on: \.name).compactMap { after in
      old.modules[after.name].map { (before: $0, after: after) }
    }
    changedModules = kept.flatMap(Self.changes)
    addedEdges = Self.edges(of: new, missingFrom: old)
    removedEdges = Self.edges(of: old, missingFrom: new)
    changedPolicy = new.manifest.policyKeys(differingFrom: old.manifest)
    findings = try FindingChanges(from: old, to: new)

    let before = Metrics(of: old.graph, lines: old.sources.lines).model
    let after = Metrics(of: new.graph, lines: new.sources.lines).model
    averageShare = (before.averageShare, after.averageShare)
    let rewired = kept.filter { before.dependents[$0.before.id] != after.dependents[$0.after.id] }
    let shares = rewired.map {
      ShareChange(name: $0.after.name, before: before.share(of: $0.before.id), after: after.share(of: $0.after.id))
    }
    let moved = shares.filter { abs($0.after - $0.before) >= Self.leastShareChange }
    shareChanges = moved.sorted { abs($0.after - $0.before) > abs($1.after - $1.before) }

    let touched = touchedNames.flatMap { [old.modules[$0]?.owner, new.modules[$0]?.owner] }
    owners = Set(touched.compactMap { $0 }.flatMap { $0.split(separator: " ").map(String.init) }).sorted()
  }

  /// Whether the change leaves the architecture alone. Code that only grows or shrinks does.
  package var isEmpty: Bool { touchedNames.isEmpty && changedPolicy.isEmpty && findings.isEmpty }

  private var touchedNames: [String] {
    let ends = (addedEdges + removedEdges).flatMap { [$0.source, $0.target] }
    let modules = addedModules + removedModules + changedModules.map(\.module) + ends
    return modules.map(\.name)
      + (findings.new + findings.waived).flatMap { [$0.finding.module, $0.finding.target] }.compactMap { $0 }
  }

  private static func edges(of snapshot: Snapshot, missingFrom other: Snapshot) -> [Edge] {
    snapshot.modules.values.sorted(on: \.name).flatMap { module in
      let known = other.modules[module.name].map { other.graph.edges[$0.id] } ?? []
      let targets = Set(known.map(\.target.name).filter { other.modules[$0] != nil })
      let edges = snapshot.graph.edges[module.id].filter { snapshot.modules[$0.target.name] != nil }
      return edges.filter { !targets.contains($0.target.name) }.sorted(on: \.target.name)
    }
  }

  private static func changes(from before: Module, to after: Module) -> [ModuleChange] {
    let list = { (names: [String]) in names.isEmpty ? nil : names.sorted().joined(separator: ", ") }
    let keys: [(String, (Module) -> String?)] = [
      ("kind", { $0.kind.name }), ("type", { $0.type.rawValue }), ("import_as", { $0.targetName }),
      ("aliases", { list($0.aliases) }), ("external", { list($0.externals) }), ("exclude", { list($0.exclude) }),
      ("sources", { $0.sources.map { list($0.map(\.path)) ?? "nothing" } }),
      ("owner", { $0.owner }), ("group", { $0.group }), ("tags", { list($0.tags) }),
      ("visible_to", { $0.visibleTo.map { list($0.map(\.text)) ?? "nothing" } }),
      // What a module takes from its kind shows as a change to `kind` or to `kinds`.
      (
        "never_depends_on",
        { module in list(module.neverDependsOn.filter { !module.kind.neverDependsOn.contains($0) }.map(\.text)) }
      ),
    ]
    return keys.filter { $1(before) != $1(after) }.map { key, value in
      ModuleChange(module: after, key: key, before: value(before), after: value(after))
    }
  }
}
