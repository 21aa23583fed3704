import LintelFiles
import LintelManifest
import LintelSupport

/// The folder of a podspec. It matches patterns to files as CocoaPods does.
struct PodFolder {
  /// What the patterns of one spec match.
  struct Selection {
    /// All that `source_files` matches, whether or not it is then excluded.
    var matched: [String] = []
    /// The files that are compiled for at least one platform.
    var compiled: [String] = []
    /// All that `exclude_files` matches.
    var excluded: [String] = []
  }

  let path: String
  let index: FileIndex

  /// An exclusion holds only for its own spec, its own platform and its own branch.
  func selection(of spec: Podspec) throws -> Selection {
    let exclusions = try spec.excludes.map { pattern in
      (scope: pattern.scope, files: Set(try files(matching: pattern, isExclusion: true)))
    }
    var selection = Selection(excluded: exclusions.flatMap(\.files))
    for source in spec.sources {
      let isGuessed = source.text == nil && spec.type == .library
      let matched = try isGuessed ? guessedSources() : files(matching: source, isExclusion: false)
      let applicable = exclusions.filter { $0.scope.alwaysRuns(with: source.scope) }
      let exclusionsByPlatform = spec.platforms.filter(source.scope.includes).map { platform in
        applicable.filter { $0.scope.includes(platform) }.map(\.files)
      }
      selection.matched += matched
      selection.compiled += matched.filter { file in
        exclusionsByPlatform.contains { sets in !sets.contains { $0.contains(file) } }
      }
    }
    return selection
  }

  /// Every source of the folder, apart from tests and examples.
  private func guessedSources() throws -> [String] {
    try index.sourceFiles(at: path).filter { file in
      let components = Path.components(of: Path.relative(file, to: path) ?? "")
      return !components.dropLast().contains(where: Self.isTestOrExampleFolder)
    }
  }

  private static func isTestOrExampleFolder(_ name: String) -> Bool {
    name.hasSuffix("Tests") || name.hasPrefix("Example") || name.hasPrefix("Demo")
  }

  /// A folder's plain name stands for the files directly in it, or in an exclusion for all below it. A wildcard or a
  /// brace matches only files.
  private func files(matching pattern: PodPattern, isExclusion: Bool) throws -> [String] {
    guard let text = pattern.text else { return [] }
    if let named = existing(Path.components(of: text)) {
      return try index.files(at: named) { isExclusion && index.isSourceFolder($0) }
    }
    // CocoaPods drops an empty choice at the end of braces.
    let trimmed = text.replacing(",}", with: "}")
    let alternatives = try Glob.alternatives(of: trimmed, at: pattern.location)
    return try alternatives.filter { !$0.hasSuffix("/") }.flatMap(files(matching:))
  }

  /// Letter case does not count, and `**` leads into folders only if a slash follows it.
  private func files(matching pattern: String) throws -> [String] {
    var components = Path.components(of: pattern)
    if components.last == "**" { components[components.count - 1] = "*" }
    let fixed = Array(components.prefix { !Glob.isPattern($0) })
    let rest = components.dropFirst(fixed.count)
    guard let top = fixed.isEmpty ? path : existing(fixed) else { return [] }
    guard index.kind(at: top) == .folder else { return rest.isEmpty ? [top] : [] }
    guard !rest.isEmpty else { return [] }
    let glob = Glob(rest.joined(separator: "/").lowercased())
    let candidates = try index.files(at: top) { rest.count > 1 && index.isSourceFolder($0) }
    return candidates.filter { file in
      glob.matches((Path.relative(file, to: top) ?? file).lowercased())
    }
  }

  /// CocoaPods compares patterns with a list of what is below the folder, so `.` and `..` lead nowhere.
  private func existing(_ components: [String]) -> String? {
    let isBelow = !components.isEmpty && !components.contains { $0 == "." || $0 == ".." }
    guard isBelow else { return nil }
    return index.existing(Path.join(path, components.joined(separator: "/")))
  }
}
