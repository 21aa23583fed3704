import LintelManifest
import LintelRules
import LintelSources
import LintelSupport

/// The modules and the files that a repository had at an earlier commit. No source file has been read yet.
package struct EarlierCommit: Sendable {
  /// Whether the commit has no modules.yaml, so that it is read with the current one.
  package let borrowsManifest: Bool
  let overlay: FileOverlay
  let repository: Repository
  let tree: SourceTree

  package init(_ commit: String, of current: Repository, in git: Git) throws {
    let root = current.root
    let manifestPath = Path.join(root, Manifest.fileName)
    let restored = try git.overlay(restoring: commit)
    borrowsManifest = restored.apply { !Files.exists(manifestPath) }
    let borrowed: [String: FileOverlay.Item] = [
      root: .folder,
      manifestPath: .file { current.file.bytes },
    ]
    overlay = borrowsManifest ? restored.adding(borrowed) : restored
    (repository, tree) = try overlay.apply {
      let earlier = try Repository(root: root, vocabulary: Catalog.vocabulary, allowingMissingFolders: true)
      return (earlier, try SourceTree(earlier))
    }
  }
}
