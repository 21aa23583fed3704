import LintelManifest
import LintelSources
import LintelSupport

/// How often the sources of each module have changed lately.
package struct CommitCounts: Sendable {
  /// The period that is counted. It ends at HEAD and not today, so that one commit always gives the same figures.
  package static let days: Int = 90

  /// The number of commits, indexed by module id.
  package private(set) var byModule: [Int]

  /// Nil when there is no history to count in.
  package init?(of tree: SourceTree, in repository: Repository) throws {
    let commits = try Git(at: repository.root)?.recentCommits(days: Self.days)
    guard let commits else { return nil }
    let ownership = try Ownership(repository.manifest)
    let scopesByPath = tree.scopesByPath
    byModule = Array(repeating: 0, count: repository.manifest.modules.count)
    for paths in commits {
      // A file that has since been deleted counts for the module whose folder it was in.
      let scopes = paths.filter { Language(fileName: $0) != nil }.flatMap { path in
        scopesByPath[path] ?? ownership.scope(owning: path).map { [$0] } ?? []
      }
      let changedModules = Set(scopes.filter { !$0.isTest }.map(\.module.id))
      for id in changedModules { byModule[id] += 1 }
    }
  }
}
