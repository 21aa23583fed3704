import LintelManifest
import LintelSupport

/// Finds the folder of a target as SwiftPM would on a Mac, where letter case does not matter.
struct TargetLocator {
  let root: String

  /// The target's folder from the root, or nil when the repository has none.
  func folder(of target: PackageDump.Target, in package: PackageDump) -> String? {
    if let path = target.path { return existing(path, in: package.folder) }
    let parents = Self.parents(for: target.type)
    if let named = parents.lazy.compactMap({ existing(Path.join($0, target.name), in: package.folder) }).first {
      return named
    }
    // The only target of its sort may keep its files directly in Sources or Tests.
    let rivals = package.targets.filter { $0.path == nil && Self.parents(for: $0.type).first == parents.first }
    return rivals.count == 1 ? parents.first.flatMap { existing($0, in: package.folder) } : nil
  }

  /// The path as the disk spells it, or nil if it is missing or outside the repository.
  func existing(_ path: String, in folder: String) -> String? {
    // SwiftPM takes `/Sources` from the package's folder too.
    guard let wanted = Path.normalized(Path.join(folder, String(path.drop { $0 == "/" }))) else { return nil }
    var found = ""
    for name in Path.components(of: wanted) {
      let names = ((try? Files.entries(of: Path.join(root, found))) ?? []).map(\.name)
      guard
        let match = names.first(where: { $0 == name }) ?? names.first(where: { $0.lowercased() == name.lowercased() })
      else { return nil }
      found = Path.join(found, match)
    }
    return Files.realPath(Path.join(root, found)).flatMap { Path.isInside($0, root) ? found : nil }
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
