import LintelFiles
import LintelManifest
import LintelSupport

/// Finds the folder of a target as SwiftPM would on a Mac, where letter case does not matter.
struct TargetLocator {
  let index: FileIndex

  /// The target's folder from the root, or nil when the repository has none.
  func folder(of target: PackageDump.Target, in package: PackageDump) -> String? {
    if let own = ownFolder(of: target, in: package.folder) { return own }
    guard target.path == nil else { return nil }
    let parents = Self.parents(for: target.type)
    // The only target of its kind may keep its files directly in Sources or Tests.
    let sameKind = package.targets.filter {
      $0.path == nil && Self.parents(for: $0.type).first == parents.first
    }
    guard sameKind.count == 1, let parent = parents.first else { return nil }
    return existing(parent, in: package.folder)
  }

  /// The folder that the target's `path` or its name leads to.
  func ownFolder(of target: PackageDump.Target, in package: String) -> String? {
    if let path = target.path { return existing(path, in: package) }
    let parents = Self.parents(for: target.type).lazy
    return parents.compactMap { existing(Path.join($0, target.name), in: package) }.first
  }

  /// The path in the letter case that it has on disk, or nil if it is missing or outside the repository.
  func existing(_ path: String, in folder: String) -> String? {
    // SwiftPM takes `/Sources` from the package's folder too.
    let wanted = Path.normalized(Path.join(folder, String(path.drop { $0 == "/" })))
    guard let found = wanted.flatMap(index.existing) else { return nil }
    if index.isWalked(found) { return found }
    guard let realPath = Files.realPath(Path.join(index.root, found)) else { return nil }
    return Path.isInside(realPath, index.root) ? found : nil
  }

  private static func parents(for type: ModuleType) -> [String] {
    let sources = ["Sources", "Source", "src", "srcs"]
    switch type {
    case .binary: return []
    case .test: return ["Tests"] + sources
    case .plugin: return ["Plugins"]
    default: return sources
    }
  }
}
