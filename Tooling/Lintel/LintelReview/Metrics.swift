import LintelGraph
import LintelManifest
import LintelSources
import LintelSupport

/// How many lines a change rebuilds, and which edges are worth cutting.
package struct Metrics: Sendable {
  package struct Cut: Sendable {
    package let from: Module
    package let target: Module
    /// How much the average rebuild share falls.
    package let saving: Double
    /// How many lines the critical path loses.
    package let criticalPathSaving: Int
    /// How many imports would have to go.
    package let imports: Int
  }

  private static let maxCuts: Int = 10

  /// Every module but the tests, in the order of modules.yaml.
  package let modules: [Module]
  /// The number of commits, indexed by module id. Nil if there is no git history.
  package let commits: [Int]?
  /// Whether modules are weighted by their commits. If not, all weigh the same.
  package let isWeighted: Bool
  /// The repository as it is.
  package let actual: RebuildModel
  /// The repository without the `omitted` edges.
  package let model: RebuildModel
  package let omitted: [Edge]
  private let graph: ModuleGraph

  /// - Parameter lines: The lines of each module, indexed by module id.
  package init(
    of graph: ModuleGraph,
    lines: [Int],
    commits: CommitCounts? = nil,
    without omitted: [Edge] = []
  ) {
    self.graph = graph
    self.commits = commits?.byModule
    self.omitted = omitted
    modules = graph.manifest.modules.filter { $0.type != .test }
    // A host and its folder modules are rebuilt together, whatever they use of each other.
    let successors = graph.manifest.modules.map { module -> [Int] in
      if module.type == .test { return [] }
      if let host = module.partOf { return [host.id] }
      let dependencies = graph.edges[module.id].filter(\.causesRebuild).map(\.target)
      return (dependencies + graph.manifest.folders(of: module)).map(\.id).unique()
    }
    // Without commits, every module that has code is assumed to change equally often.
    let commitCounts = commits?.byModule ?? []
    isWeighted = commitCounts.contains { $0 > 0 }
    let changes = isWeighted ? commitCounts : lines.map { min($0, 1) }
    actual = RebuildModel(
      successors: successors, lines: lines, changes: changes.map(Double.init))
    let links = omitted.map { RebuildModel.Link(from: $0.source.host.id, to: $0.target.id) }
    model = links.isEmpty ? actual : actual.removing(Set(links))
  }

  package var criticalPath: [Module] {
    model.criticalPath.map { graph.manifest.modules[$0] }.filter { !$0.isFolder }
  }

  /// The edges whose cut would save most, best first. An app has to link its modules, so its edges are not offered.
  package var cuts: [Cut] {
    let all = graph.manifest.modules
    let offered = model.savings.filter { link, _ in
      all[link.from].type != .executable && all[link.from].host !== all[link.to].host
    }
    let ranked = offered.sorted {
      (-$0.value, $0.key.from, $0.key.to) < (-$1.value, $1.key.from, $1.key.to)
    }
    let pathLines = model.criticalPathLines
    return ranked.prefix(Self.maxCuts).map { link, saving in
      let imports = graph.compiled(by: all[link.from]).importGroups.joined()
      return Cut(
        from: all[link.from],
        target: all[link.to],
        saving: saving,
        criticalPathSaving: pathLines - model.removing([link]).criticalPathLines,
        imports: imports.count { $0.target?.id == link.to && !$0.scope.isTest })
    }
  }
}

extension Edge {
  /// Whether a change to the target compiles the source again. It does not if the source only embeds the target, as
  /// an app does an extension, or only waits for it. Tests are left out.
  fileprivate var causesRebuild: Bool {
    guard source.type != .test, target.type != .test else { return false }
    if firstImport != nil { return true }
    // A plugin runs its tool, and a macro or a plugin writes code.
    if source.type == .plugin || target.type == .macro || target.type == .plugin { return true }
    if target.type == .executable { return false }
    guard let built = target.build else { return true }
    // A header can be included by its name alone, which is no import of the module.
    if built.files.contains(where: { $0.hasSuffix(".h") }) { return true }
    let isXcodeTarget = [.xcode, .xcodegen, .tuist].contains(built.system)
    let isResourceBundle = isXcodeTarget && built.files.isEmpty && target.dependencies.isEmpty
    let isBuildOrderOnly = source.build?.buildOrderDependencies.contains(target.name) == true
    return !isResourceBundle && !isBuildOrderOnly
  }
}
