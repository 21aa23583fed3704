import LintelGraph
import LintelManifest
import LintelRules
import LintelSupport

/// What a change does to the architecture. Modules are matched by name, and every list is sorted.
package struct ArchitectureDiff: Sendable {
  package struct ShareChange: Sendable {
    package let name: String
    package let before: Double
    package let after: Double

    var magnitude: Double { abs(after - before) }
  }

  /// The two versions of a module that the change neither adds nor removes.
  private typealias KeptModule = (before: Module, after: Module)

  /// A rebuild share that moves by less than this is not listed.
  private static let minShareChange: Double = 0.005

  package let addedModules: [Module]
  package let removedModules: [Module]
  package let changedModules: [ModuleChange]
  package let addedEdges: [Edge]
  package let removedEdges: [Edge]
  /// The top-level keys of modules.yaml whose values have changed, besides `modules`.
  package let changedPolicy: [String]
  package let findings: FindingChanges
  /// The share of all lines that a change to one module rebuilds, on average.
  package let averageShare: (before: Double, after: Double)
  /// The rebuild shares of the modules that gain or lose dependents, with the largest change first.
  package let shareChanges: [ShareChange]
  /// The old and new owners of every module that the change affects.
  package private(set) var owners: [String] = []

  package init(from old: Snapshot, to new: Snapshot) throws {
    addedModules = new.sortedModules.filter { old.modules[$0.name] == nil }
    removedModules = old.sortedModules.filter { new.modules[$0.name] == nil }
    let kept = new.sortedModules.compactMap { after -> KeptModule? in
      old.modules[after.name].map { (before: $0, after: after) }
    }
    changedModules = kept.flatMap { ModuleChange.all(from: $0.before, to: $0.after) }
    addedEdges = Self.edges(of: new, missingFrom: old)
    removedEdges = Self.edges(of: old, missingFrom: new)
    changedPolicy = new.manifest.policyKeys(differingFrom: old.manifest)
    findings = try FindingChanges(from: old, to: new)

    let before = Metrics(of: old.graph, lines: old.sources.lines).model
    let after = Metrics(of: new.graph, lines: new.sources.lines).model
    averageShare = (before.averageShare, after.averageShare)
    shareChanges = Self.shareChanges(of: kept, from: before, to: after)

    let ownerFields = affectedNames.flatMap { name in
      [old.modules[name]?.owner, new.modules[name]?.owner].compactMap { $0 }
    }
    // As in CODEOWNERS, one field may name several owners with spaces between them.
    let names = ownerFields.flatMap { $0.split(separator: " ").map(String.init) }
    owners = Set(names).sorted()
  }

  /// Whether the architecture is unchanged. Code that only grows or shrinks does not change it.
  package var isEmpty: Bool {
    affectedNames.isEmpty && changedPolicy.isEmpty && findings.isEmpty
  }

  /// The names of the modules that are added, removed or changed, or that a changed edge or a finding involves.
  private var affectedNames: [String] {
    let edgeEnds = (addedEdges + removedEdges).flatMap { [$0.source, $0.target] }
    let changed = addedModules + removedModules + changedModules.map(\.module)
    let findingEnds = (findings.new + findings.waived).flatMap { entry in
      [entry.finding.module, entry.finding.target].compactMap { $0 }
    }
    return (changed + edgeEnds).map(\.name) + findingEnds
  }

  private static func edges(
    of snapshot: Snapshot, missingFrom other: Snapshot
  ) -> [Edge] {
    snapshot.sortedModules.flatMap { module in
      let otherEdges = other.modules[module.name].map(other.edges) ?? []
      let otherTargets = Set(otherEdges.map(\.target.name))
      let edges = snapshot.edges(from: module)
      let missing = edges.filter { !otherTargets.contains($0.target.name) }
      return missing.sorted(on: \.target.name)
    }
  }

  private static func shareChanges(
    of modules: [KeptModule], from old: RebuildModel, to new: RebuildModel
  ) -> [ShareChange] {
    let changes = modules.compactMap { before, after -> ShareChange? in
      guard old.dependents[before.id] != new.dependents[after.id] else { return nil }
      return ShareChange(
        name: after.name,
        before: old.share(of: before.id),
        after: new.share(of: after.id))
    }
    let significant = changes.filter { $0.magnitude >= minShareChange }
    return significant.sorted { $0.magnitude > $1.magnitude }
  }
}
