import LintelManifest
import LintelSupport

/// Finds the folders inside a target that `--feature` names, which become folder modules.
struct FeatureFolders {
  /// A target that ships, with its Swift files.
  struct Target {
    let name: String
    let files: [String]
  }

  /// Some matching folders that lie side by side.
  private struct Siblings: Hashable {
    let parent: String
    /// The pattern of their names.
    let pattern: String
  }

  private let features: FeaturePatterns
  /// The folder of each module, and the folders above those. None of them lies inside a target.
  private let moduleFolders: Set<String>

  init(features: FeaturePatterns, modulePaths: [String]) {
    self.features = features
    moduleFolders = Set(modulePaths.flatMap { Path.ancestors(of: $0) })
  }

  /// The entries for `discover`. Where several targets compile the folders, the one with most of their files is the host.
  func entries(for targets: [Target]) -> [DiscoverEntry] {
    var counts: [Siblings: [String: Int]] = [:]
    for target in targets {
      for (parent, files) in Dictionary(grouping: target.files, by: Path.parent) {
        guard let siblings = siblings(holding: parent, in: target) else { continue }
        counts[siblings, default: [:]][target.name, default: 0] += files.count
      }
    }

    let entries = counts.map { siblings, hosts in
      let pattern = Path.join(Glob.escape(siblings.parent), siblings.pattern)
      var entry = DiscoverEntry(system: .folders, pattern: pattern)
      entry.partOf = hosts.max { ($0.value, $1.key) < ($1.value, $0.key) }?.key
      return entry
    }
    return entries.sorted(on: \.pattern)
  }

  private func siblings(holding path: String, in target: Target) -> Siblings? {
    guard let folder = features.folder(above: path), !moduleFolders.contains(folder) else { return nil }
    // `App/Features` alone means each folder in it, unless it has code of its own.
    if features.isOneFolder, !target.files.contains(where: { Path.parent(of: $0) == folder }) {
      let children = target.files.compactMap { Path.relative($0, to: folder) }.map { Path.components(of: $0)[0] }
      if Set(children).count > 1 { return Siblings(parent: folder, pattern: "{name}") }
    }
    let pattern = features.namePattern(matching: folder)
    return Siblings(parent: Path.parent(of: folder), pattern: pattern == "*" ? "{name}" : pattern)
  }
}
