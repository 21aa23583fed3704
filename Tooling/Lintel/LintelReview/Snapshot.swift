import LintelGraph
import LintelManifest
import LintelRules
import LintelSources
import LintelSupport

/// The architecture of a repository at one moment.
package struct Snapshot: Sendable {
  package let checkResult: CheckResult
  /// The modules that exist at that moment, by name.
  let modules: [String: Module]
  let sources: SourceSummary

  /// - Parameter lacksManifest: Whether modules.yaml comes from a later commit, so that some modules may not exist yet.
  private init(
    _ repository: Repository,
    today: Day,
    reusing known: SourceSummary?,
    lacksManifest: Bool
  ) throws {
    let tree = try SourceTree(repository)
    sources = try SourceSummary(of: tree, reusing: known)
    let inspection = try Inspection(repository.knowing(sources.imports), tree: tree)
    let baseline = try Baseline(in: repository.root)
    checkResult = CheckResult(inspection, baseline: baseline, today: today)
    let existing = repository.manifest.modules.filter { module in
      guard lacksManifest, module.claimsFolder else { return true }
      return Files.exists(Path.join(repository.root, module.path))
    }
    modules = Dictionary(existing.map { ($0.name, $0) }) { first, _ in first }
  }

  /// A snapshot of the work tree.
  package init(of repository: Repository, today: Day) throws {
    try self.init(repository, today: today, reusing: nil, lacksManifest: false)
  }

  var graph: ModuleGraph { checkResult.inspection.graph }
  var manifest: Manifest { graph.manifest }
  var sortedModules: [Module] { modules.values.sorted(on: \.name) }

  /// The module's edges to the modules that exist in this snapshot.
  func edges(from module: Module) -> [Edge] {
    graph.edges[module.id].filter { modules[$0.target.name] != nil }
  }

  /// The same repository at an earlier commit.
  ///
  /// If that commit has no modules.yaml, its sources are read with the current one, and `borrowsManifest` is true.
  package func earlier(
    at commit: String, in git: Git, today: Day
  ) throws -> (Snapshot, borrowsManifest: Bool) {
    let repository = checkResult.inspection.repository
    let root = repository.root
    let manifestPath = Path.join(root, Manifest.fileName)
    var overlay = try git.overlay(restoring: commit)
    let lacksManifest = overlay.apply { !Files.exists(manifestPath) }
    if lacksManifest {
      overlay = overlay.adding([
        root: .folder,
        manifestPath: .file { repository.file.bytes },
      ])
    }
    let snapshot = try overlay.apply {
      let earlier = try Repository(
        root: root, vocabulary: Catalog.vocabulary, allowingMissingFolders: true)
      return try Snapshot(
        earlier, today: today, reusing: sources, lacksManifest: lacksManifest)
    }
    return (snapshot, lacksManifest)
  }
}
