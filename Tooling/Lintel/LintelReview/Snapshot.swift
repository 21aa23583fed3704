import LintelGraph
import LintelManifest
import LintelRules
import LintelSources
import LintelSupport

/// The architecture of a repository at one moment.
package struct Snapshot: Sendable {
  package let checkResult: CheckResult
  /// By name.
  let modules: [String: Module]
  let sources: SourceSummary

  /// - Parameter lacksManifest: Whether modules.yaml is a later one, whose modules need not all have existed.
  private init(_ repository: Repository, today: Day, reusing known: SourceSummary?, lacksManifest: Bool) throws {
    let tree = try SourceTree(repository)
    sources = try SourceSummary(of: tree, reusing: known)
    let inspection = try Inspection(repository.knowing(sources.imports), tree: tree)
    checkResult = CheckResult(inspection, baseline: try Baseline(in: repository.root), today: today)
    let existing = repository.manifest.modules.filter { module in
      !lacksManifest || !module.claimsFolder || Files.exists(Path.join(repository.root, module.path))
    }
    modules = Dictionary(existing.map { ($0.name, $0) }) { first, _ in first }
  }

  /// The work tree.
  package init(of repository: Repository, today: Day) throws {
    try self.init(repository, today: today, reusing: nil, lacksManifest: false)
  }

  var graph: ModuleGraph { checkResult.inspection.graph }
  var manifest: Manifest { graph.manifest }

  /// The same repository at an earlier commit.
  ///
  /// If that commit has no modules.yaml, its sources are read with today's, and `borrowsManifest` says so.
  package func earlier(at commit: String, in git: Git, today: Day) throws -> (Snapshot, borrowsManifest: Bool) {
    let repository = checkResult.inspection.repository
    let root = repository.root
    let manifestPath = Path.join(root, Manifest.fileName)
    var overlay = try git.overlay(restoring: commit)
    let lacksManifest = overlay.apply { !Files.exists(manifestPath) }
    if lacksManifest { overlay = overlay.adding([root: .folder, manifestPath: .file { repository.file.bytes }]) }
    let snapshot = try overlay.apply {
      let earlier = try Repository(root: root, vocabulary: Catalog.vocabulary, allowingMissingFolders: true)
      return try Snapshot(earlier, today: today, reusing: sources, lacksManifest: lacksManifest)
    }
    return (snapshot, lacksManifest)
  }
}
