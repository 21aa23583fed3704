import LintelFiles
import LintelManifest
import LintelSupport

/// Generates files from other files of the repository, such as Swift from string catalogs.
protocol Generator: Sendable {
  /// Whether `generate` in modules.yaml asks for it.
  func isEnabled(in generation: Generation) -> Bool

  func files(from input: GeneratorInput) throws -> [GeneratedFile]
}

/// The repository as a generator sees it: as it will be once the planned changes have been made.
package struct GeneratorInput: Sendable {
  package let manifest: Manifest
  let index: FileIndex
  let deletedPaths: [String]

  package init(
    manifest: Manifest,
    index: FileIndex,
    planned changes: [ChangeSet.Change] = []
  ) {
    let written = changes.filter { $0.action != .delete }
    self.manifest = manifest
    self.index = index.adding(written.map { ($0.path, $0.bytes) })
    deletedPaths = changes.filter { $0.action == .delete }.map(\.path)
  }

  var root: String { index.root }

  /// The sorted paths of the files whose names pass the test.
  func paths(named isWanted: (String) -> Bool) -> [String] {
    index.droppingIgnored(index.paths(named: isWanted)).filter { !isDeleted($0) }
  }

  func hasFile(at path: String) -> Bool {
    index.kind(at: path) == .file && !isDeleted(path)
  }

  func text(of path: String) throws -> String {
    try TextFile(bytes: index.bytes(of: path), of: path).text
  }

  /// The files that `lintel sync` wrote earlier, whose names pass the test, and that are not among the current ones.
  func obsoleteFiles(
    named isWanted: (String) -> Bool, keeping current: [GeneratedFile]
  ) throws -> [GeneratedFile] {
    let currentPaths = Set(current.map(\.path))
    return try paths(named: isWanted)
      .filter { !currentPaths.contains($0) && manifest.module(holding: $0) != nil }
      .filter(isGenerated)
      .map { GeneratedFile(path: $0, text: nil) }
  }

  private func isDeleted(_ path: String) -> Bool {
    deletedPaths.contains { Path.isInside(path, $0) }
  }

  private func isGenerated(_ path: String) throws -> Bool {
    GeneratedMarker.isInHeader(of: try index.bytes(of: path))
  }
}

extension Manifest {
  /// The module whose folder is the nearest above the path. Nil for a path among tests, or one that is excluded.
  func module(holding path: String) -> Module? {
    let candidates = targets.filter { $0.type != .test && Path.isInside(path, $0.path) }
    let nearest = candidates.max { $0.path.utf8.count < $1.path.utf8.count }
    guard let nearest else { return nil }
    let testFolders = modules.compactMap { $0.type == .test ? $0.path : $0.tests?.path }
    let isAmongTests = testFolders.contains { folder in
      Path.isInside(path, folder) && !Path.isInside(nearest.path, folder)
    }
    let excludes = nearest.exclude.map { Glob($0) }
    let isExcluded = Path.ancestors(of: path).contains(where: excludes.match)
    return isAmongTests || isExcluded ? nil : nearest
  }
}
