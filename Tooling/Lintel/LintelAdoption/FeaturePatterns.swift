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
    Path.ancestors(of: path).reversed().first { folder in !folder.isEmpty && globs.contains { $0.matches(folder) } }
  }

  /// The entries of `assign` that make the features.
  func assignments(for modules: [(name: String, path: String)]) -> [String] {
    // `Feature*` that names FeatureCards is not also meant to make all of `Features` one group.
    let forFolders = globs.filter { glob in
      glob.pattern.contains("/")
        || (!modules.contains { glob.matches($0.name) } && modules.contains { matches(glob, folderOf: $0.path) })
    }
    let byFolder = forFolders.flatMap { glob in
      assignments(byFolder: narrowed(glob, among: modules), isAlone: forFolders.count == 1, paths: modules.map(\.path))
    }
    let byName = globs.filter { glob in !forFolders.contains { $0.pattern == glob.pattern } }
    return byFolder + byName.map { "{name: \(YAML.scalar($0.pattern)), type: library, kind: feature}" }
  }

  /// `Features`, and `Features/*` over one package's `Sources`, would put every feature into one group and so lift the
  /// ban. What is meant is each folder inside.
  private func narrowed(_ glob: Glob, among modules: [(name: String, path: String)]) -> Glob {
    let endings = StarterPolicy.Role.interface + StarterPolicy.Role.testing + StarterPolicy.Role.example + ["Tests"]
    let paths = modules.filter { matches(glob, folderOf: $0.path) && !endings.contains(where: $0.name.hasSuffix) }.map(
      \.path)
    let common = Path.commonFolder(of: paths)
    let isContainer =
      (globs.count == 1 && !Glob.isPattern(glob.pattern)) || Path.name(of: common) == "Sources" && glob.matches(common)
    return isContainer && paths.count > 1 && !paths.contains(common) ? Glob(Path.join(Glob.escape(common), "*")) : glob
  }

  private func assignments(byFolder glob: Glob, isAlone: Bool, paths: [String]) -> [String] {
    var words: [String] = []
    let components = Path.components(of: glob.pattern).map { component in
      guard component != "**" else { return component }
      return component.escaping { scalar in
        guard scalar == "*" else { return nil }
        words.append(words.isEmpty ? "{name}" : "{name\(words.count + 1)}")
        return words.last
      }
    }
    let pattern = components.joined(separator: "/")
    // The modules of one folder are a group. Folders of one name under different patterns must not be.
    let group = YAML.scalar(isAlone && words.count == 1 && !pattern.contains("**") ? words[0] : pattern)
    let folders = paths.compactMap { Path.ancestors(of: $0).first(where: glob.matches) }.unique().sorted()
    // `Features/Sources` is no feature, but the module that gathers them all for the app.
    let umbrellas = folders.filter {
      Path.name(of: $0) == "Sources" && paths.contains($0) && glob.pattern.hasSuffix("*")
    }
    // `Features/CardsTests` belongs with `Features/Cards`.
    let endings = ["UITests", "Tests"].filter { ending in folders.contains { $0.hasSuffix(ending) } }
    return umbrellas.map { "{path: \(YAML.scalar(Glob.escape($0))), kind: app}" }
      + endings.map { "{path: \(YAML.scalar(pattern + $0)), group: \(group)}" }
      + ["{path: \(YAML.scalar(pattern)), kind: feature, group: \(group)}"]
  }

  /// The patterns that make no module a feature.
  func unused(by modules: [(name: String, path: String)]) -> [Glob] {
    globs.filter { glob in !modules.contains { glob.matches($0.name) || matches(glob, folderOf: $0.path) } }
  }

  private func matches(_ glob: Glob, folderOf path: String) -> Bool {
    Path.ancestors(of: path).contains { !$0.isEmpty && glob.matches($0) }
  }
}
