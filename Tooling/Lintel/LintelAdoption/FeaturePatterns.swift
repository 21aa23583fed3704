import LintelManifest
import LintelSupport

/// The `--feature` patterns.
struct FeaturePatterns {
  private let globs: [Glob]

  init(_ patterns: [String]) {
    globs = patterns.map { Glob(Path.normalized($0.hasSuffix("/**") ? String($0.dropLast()) : $0) ?? $0) }
  }

  /// The outermost matching folder at or above this one.
  func folder(above path: String) -> String? {
    Path.lineage(of: path).reversed().first { folder in !folder.isEmpty && globs.contains { $0.matches(folder) } }
  }

  /// The entries of `assign` that make the features.
  func assignments(for modules: [(name: String, path: String)]) -> [String] {
    // `Feature*` that names FeatureCards is not also meant to make all of `Features` one group.
    let forFolders = globs.filter { glob in
      glob.pattern.contains("/")
        || (!modules.contains { glob.matches($0.name) } && modules.contains { matches(glob, folderOf: $0.path) })
    }
    let byFolder = forFolders.map { glob in
      var words: [String] = []
      let pattern = Path.components(of: glob.pattern).map { component in
        component == "**"
          ? component
          : component.escaping { scalar in
            guard scalar == "*" else { return nil }
            words.append(words.isEmpty ? "{name}" : "{name\(words.count + 1)}")
            return words.last
          }
      }.joined(separator: "/")
      // The modules of one folder are a group. Folders of one name under different patterns must not be.
      let group = forFolders.count == 1 && words.count == 1 && !pattern.contains("**") ? words[0] : pattern
      return "{path: \(YAML.scalar(pattern)), kind: feature, group: \(YAML.scalar(group))}"
    }
    let byName = globs.filter { glob in !forFolders.contains { $0.pattern == glob.pattern } }
    return byFolder + byName.map { "{name: \(YAML.scalar($0.pattern)), type: library, kind: feature}" }
  }

  /// The patterns that make no module a feature.
  func unused(by modules: [(name: String, path: String)]) -> [Glob] {
    globs.filter { glob in !modules.contains { glob.matches($0.name) || matches(glob, folderOf: $0.path) } }
  }

  private func matches(_ glob: Glob, folderOf path: String) -> Bool {
    Path.lineage(of: path).contains { !$0.isEmpty && glob.matches($0) }
  }
}
