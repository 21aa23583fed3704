import LintelManifest
import LintelSupport

/// Every source file of a repository, found by one walk on all cores.
package struct SourceTree: Sendable {
  /// The files of each module and its tests, by module id.
  package private(set) var files: [[SourceFile]]
  /// Source files in no module, sorted.
  package private(set) var unowned: [String] = []
  /// Package manifests, sorted.
  package private(set) var packageManifests: [String] = []

  package init(_ repository: Repository) throws {
    try self.init(
      root: repository.root, ownership: Ownership(repository.manifest), modules: repository.manifest.modules.count)
  }

  /// Walks a folder that has no modules.yaml, so every file is unowned.
  package init(root: String) throws {
    try self.init(root: root, ownership: Ownership(), modules: 0)
  }

  private init(root: String, ownership: Ownership, modules: Int) throws {
    files = Array(repeating: [], count: modules)
    let walker = FolderWalker(root: root, ownership: ownership)
    var level = [try walker.top]
    var followed: Set<FolderWalker.Link> = []
    while !level.isEmpty {
      let listings = try level.parallelMap(minimum: 8) { try walker.list($0) }
      level = []
      for listing in listings {
        for file in listing.files { files[file.part.module.id].append(file) }
        unowned += listing.unowned
        packageManifests += listing.packageManifests
        level += listing.folders
      }
      // Following each link once for a module is what ends a loop of links.
      let linked = listings.flatMap(\.linkedFolders).sorted(on: \.folder.path)
      level += linked.filter { followed.insert($0.link).inserted }.map(\.folder)
    }
    unowned.sort()
    packageManifests.sort()
  }
}
