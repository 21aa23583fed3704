import LintelManifest
import LintelSupport

/// The `--feature` patterns.
struct FeaturePatterns {
  private let globs: [Glob]

  init(_ patterns: [String]) {
    globs = patterns.map { pattern in
      // `Features/**` is read as `Features/*`.
      let oneLevel = pattern.hasSuffix("/**") ? String(pattern.dropLast()) : pattern
      return Glob(Path.normalized(oneLevel) ?? pattern)
    }
  }

  /// The outermost matching folder at or above this one.
  func folder(above path: String) -> String? {
    let outermostFirst = Path.ancestors(of: path).reversed()
    return outermostFirst.first { folder in
      !folder.isEmpty && globs.contains { $0.matches(folder) }
    }
  }

  /// Whether the only pattern has no wildcard.
  var isOneFolder: Bool { globs.count == 1 && !Glob.isPattern(globs[0].pattern) }

  /// The last part of the pattern that matches a folder.
  func namePattern(matching folder: String) -> String {
    let pattern = globs.first { $0.matches(folder) }?.pattern ?? Glob.escape(folder)
    return Path.name(of: pattern) == "**" ? "*" : Path.name(of: pattern)
  }

  /// The entries of `assign` that make the features.
  func assignments(for modules: [(name: String, path: String)]) -> [String] {
    // A pattern that matches a module's name is not used for folders. `Feature*` means FeatureCards, not `Features`.
    let forFolders = globs.filter { glob in
      if glob.pattern.contains("/") { return true }
      let matchesName = modules.contains { glob.matches($0.name) }
      return !matchesName && modules.contains { matches(glob, folderOf: $0.path) }
    }
    let paths = modules.map(\.path)
    let byFolder = forFolders.flatMap { glob in
      let glob = narrowed(glob, among: modules)
      return assignments(byFolder: glob, isAlone: forFolders.count == 1, paths: paths)
    }
    let folderPatterns = forFolders.map(\.pattern)
    let namePatterns = globs.map(\.pattern).filter { !folderPatterns.contains($0) }
    let byName = namePatterns.map {
      "{name: \(YAML.scalar($0)), type: library, kind: feature}"
    }
    return byFolder + byName
  }

  /// Narrows a pattern that matches the folder of all features to each folder inside it.
  ///
  /// `Features`, or `Features/*` over one package's `Sources`, would put all features into one group. They could then
  /// import each other.
  private func narrowed(
    _ glob: Glob,
    among modules: [(name: String, path: String)]
  ) -> Glob {
    let endings = StarterPolicy.Role.all + ["Tests"]
    let matching = modules.filter { matches(glob, folderOf: $0.path) }
    let paths = matching.filter { !endings.contains(where: $0.name.hasSuffix) }.map(\.path)
    let common = Path.commonFolder(of: paths)
    let isPackageSources = Path.name(of: common) == "Sources" && glob.matches(common)
    guard isOneFolder || isPackageSources else { return glob }
    guard paths.count > 1, !paths.contains(common) else { return glob }
    return Glob(Path.join(Glob.escape(common), "*"))
  }

  private func assignments(
    byFolder glob: Glob,
    isAlone: Bool,
    paths: [String]
  ) -> [String] {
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
    let isNameUnique = isAlone && words.count == 1 && !pattern.contains("**")
    let group = YAML.scalar(isNameUnique ? words[0] : pattern)
    let matching = paths.compactMap { Path.ancestors(of: $0).first(where: glob.matches) }
    let folders = matching.unique().sorted()
    // `Features/Sources` is not a feature, but the module that gathers them all for the app.
    let umbrellas = folders.filter {
      let isSourcesModule = Path.name(of: $0) == "Sources" && paths.contains($0)
      return isSourcesModule && glob.pattern.hasSuffix("*")
    }
    // `Features/CardsTests` belongs with `Features/Cards`.
    let endings = ["UITests", "Tests"].filter { ending in
      folders.contains { $0.hasSuffix(ending) }
    }
    return umbrellas.map { "{path: \(YAML.scalar(Glob.escape($0))), kind: app}" }
      + endings.map { "{path: \(YAML.scalar(pattern + $0)), group: \(group)}" }
      + ["{path: \(YAML.scalar(pattern)), kind: feature, group: \(group)}"]
  }

  /// The patterns that make no module a feature, each with the modules of other kinds that it matches.
  func unused(by modules: [Module]) -> [(pattern: Glob, matching: [Module])] {
    globs.compactMap { glob in
      let matching = modules.filter { glob.matches($0.name) || matches(glob, folderOf: $0.path) }
      let makesFeature = matching.contains { $0.kind.name == "feature" }
      return makesFeature ? nil : (glob, matching)
    }
  }

  private func matches(_ glob: Glob, folderOf path: String) -> Bool {
    Path.ancestors(of: path).contains { !$0.isEmpty && glob.matches($0) }
  }
}
