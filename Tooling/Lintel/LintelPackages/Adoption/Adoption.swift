import LintelManifest
import LintelSources
import LintelSupport

/// A first modules.yaml for a repository that has none.
package struct Adoption {
  package private(set) var warnings: [String] = []
  private var drafts: [Draft]
  private let excluded: [String]
  private let survey: PackageSurvey

  package init(
    root: String, features patterns: [String], vocabulary: RuleVocabulary, progress: @Sendable (String) -> Void
  ) throws {
    let tree = try SourceTree(root: root)
    let features = FeaturePatterns(patterns)
    survey = try PackageSurvey(manifests: tree.packageManifests, in: root, progress: progress)
    drafts = survey.drafts(files: tree.unowned, in: root)
    let loose = LooseCode(files: tree.unowned, claims: drafts.flatMap(\.claims), survey: survey, features: features)
    drafts += loose.drafts
    excluded = loose.excluded
    guard !drafts.isEmpty else {
      throw Failure(
        "there is no Swift code in \(root)", remedy: "Run 'lintel init' at the top of the repository, or pass --root.")
    }
    markFeatures(features)
    warnings =
      survey.failures.map { "\($0.failure.cause). Its modules are guessed from its folders and imports." }
      + survey.targets.filter { $0.folder == nil && $0.type != .binary }.map {
        "the folder of \($0.name) is missing from \(Path.display($0.package)), so it is declared with no sources."
      } + features.unused(by: drafts.map(\.entry)).map { "--feature '\($0)' matches no module and no folder." }
    makeNamesUnique()
    // The graph is declared first without the edges that only imports can tell, then read to find those.
    declareDependencies(given: nil)
    let manifest = try Manifest(parsing: text, vocabulary: vocabulary)
    declareDependencies(given: try Repository(root: root, file: TextFile(text), manifest: manifest).scanImports())
  }

  package var entries: [ModuleEntry] { drafts.map(\.entry) }

  package var text: String {
    let exclude =
      excluded.isEmpty ? "" : "\n# Beside a package's targets, but in none of them.\nexclude: \(YAML.list(excluded))\n"
    return """
      # The modules of this repository, and what each may depend on. `lintel check` holds the code to it.
      # `lintel rules` lists the rules, and `lintel schema` prints every key of this file.
      version: \(Manifest.version)
      \(exclude)
      # The policy. A kind may depend on the kinds that it lists, and on modules of its own group.
      # Split `library` into kinds of your own, such as domain and core, to say more.
      kinds:
      \(StarterKind.allCases.map { "  \($0.rawValue): \($0.policy)" }.text)
      modules:
      \(entries.flatMap { $0.inline.count <= 118 ? [$0.inline] : $0.lines() }.map { "  " + $0 }.text)
      """
  }

  private mutating func markFeatures(_ features: FeaturePatterns) {
    let folders = drafts.map { features.folder(above: $0.entry.path, ofModule: $0.entry.name) }
    let sizes = Dictionary(grouping: folders.compactMap { $0 }) { $0 }.mapValues(\.count)
    for (index, folder) in folders.enumerated() {
      let entry = drafts[index].entry
      guard folder != nil || (entry.type != .test && features.matchesName(entry.name)) else { continue }
      drafts[index].entry.kind = StarterKind.feature.rawValue
      guard let folder, sizes[folder] != 1 else { continue }
      let isNameShared = sizes.keys.contains { $0 != folder && Path.name(of: $0) == Path.name(of: folder) }
      drafts[index].entry.group = isNameShared ? folder : Path.name(of: folder)
    }
  }

  /// Two packages may each have a target of one name. The later ones are named after their place too.
  private mutating func makeNamesUnique() {
    let original = Set(entries.map { Module.importName(for: $0.name) })
    var taken: Set<String> = []
    for index in drafts.indices {
      let entry = drafts[index].entry
      guard !taken.insert(Module.importName(for: entry.name)).inserted else { continue }
      let place = Path.name(of: drafts[index].target.map { survey.targets[$0].package } ?? Path.parent(of: entry.path))
      let base = "\(entry.name)-\(place.isEmpty ? "App" : place)"
      let candidates = (1...).lazy.map { $0 == 1 ? base : "\(base)-\($0)" }
      let name = candidates.first { !original.union(taken).contains(Module.importName(for: $0)) } ?? base
      taken.insert(Module.importName(for: name))
      drafts[index].entry.name = name
      // A loose folder that shares a target's name is not what importers of that name mean.
      drafts[index].entry.importAs = drafts[index].target == nil ? nil : entry.name
    }
  }

  private mutating func declareDependencies(given scanned: [ScannedModule]?) {
    var names: [Int: String] = [:]
    for draft in drafts {
      if let target = draft.target { names[target] = draft.entry.name }
    }
    let imported = scanned?.map { module in
      module.distinctImports.compactMap(\.target).filter { $0 !== module.module }.map(\.name).unique()
    }
    for (index, draft) in drafts.enumerated() {
      let used = imported?[index] ?? []
      func listed(by target: Int) -> [String] {
        survey.targets[target].dependencies.flatMap { product in
          // A product of several targets is listed as those of them that the code uses.
          let all = product.compactMap { names[$0] }
          return all.contains(where: used.contains) ? all.filter(used.contains) : all
        }.unique()
      }
      let dependencies = draft.target.map(listed) ?? used.sorted()
      drafts[index].entry.dependencies = dependencies
      drafts[index].entry.testDependencies = (draft.testTarget.map(listed) ?? []).filter {
        $0 != draft.entry.name && !dependencies.contains($0)
      }
    }
    // A loose folder that other sources import is a framework, not an app.
    let needed = Set(entries.filter { $0.type != .test && $0.type != .plugin }.flatMap(\.dependencies))
    for (index, draft) in drafts.enumerated()
    where draft.entry.kind == StarterKind.app.rawValue && needed.contains(draft.entry.name) {
      drafts[index].entry.kind = StarterKind.library.rawValue
    }
  }
}
