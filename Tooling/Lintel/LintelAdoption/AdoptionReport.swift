import LintelBuilds
import LintelGraph
import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols
import LintelUntangling

/// What `init` read, what it inferred, what it could not read, and which imports it could not place.
package struct AdoptionReport {
  private static let maximumNamesShown: Int = 12
  private static let nouns: [(system: BuildSystem, noun: String)] = [
    (.swiftpm, "Swift package"),
    (.xcode, "Xcode project"),
    (.xcodegen, "XcodeGen spec"),
    (.cocoapods, "Podfile"),
    (.bazel, "Bazel workspace"),
    (.tuist, "Tuist graph"),
  ]

  /// Each names one place that could not be read.
  package private(set) var warnings: [String] = []
  package private(set) var summary: [String] = []

  init(
    of repository: Repository,
    inventory: Inventory,
    features: FeaturePatterns,
    ownersFile: String?
  ) throws {
    let manifest = repository.manifest
    let tree = try SourceTree(repository)
    let graph = try ModuleGraph.withFolderEdges(of: repository, tree: tree)
    let gaps = try tree.gaps(in: manifest).map { "warning: \($0.message)." }
    let drafts = inventory.listing.drafts
    let unread = Self.unread(in: inventory.builds, drafts: drafts) + gaps
    let unusedPatterns = features.unused(by: manifest.modules)
    warnings = unread + unusedPatterns.map { Self.warning(about: $0, matching: $1, in: tree) }

    let modulesByKind = Dictionary(grouping: manifest.modules, by: \.kind.name)
    let kinds = modulesByKind.sorted(on: \.key).map { "\($1.count) \($0)" }
    let total = manifest.modules.count.counting("module")
    summary.append("Wrote modules.yaml with \(total): \(kinds.listed()).")
    summary.append("Read: \(Self.read(in: inventory.builds) ?? "no build file").")
    summary += Self.inferences(in: inventory, tree: tree)
    for host in manifest.targets where manifest.sharesTarget(host) {
      let count = manifest.folders(of: host).count.counting("folder module")
      summary.append("\(host.name) has \(count). Their edges come from the names that they use.")
    }
    let ownedCount = manifest.modules.count { $0.owner != nil }
    if let ownersFile, ownedCount > 0 {
      summary.append("Took the owners of \(ownedCount.counting("module")) from \(ownersFile).")
    }
    let places = "\(unread.count.counting("place")), named in the warnings above"
    summary.append("Could not read: \(unread.isEmpty ? "nothing" : places).")
    let outside = try OutsideModules(manifest, tree: tree)
    let unplaced = Self.unplacedImports(in: graph.scanned, outside: outside)
    let names = unplaced.abridged(to: Self.maximumNamesShown)
    let imports = unplaced.isEmpty ? "none." : "\(names). They count as outside modules."
    summary.append("Imports that it could not place: " + imports)
    if !manifest.modules.contains(where: { $0.kind.name == "feature" }) {
      summary.append(
        """
        No module is a feature yet. Add '- {name: "*Feature", kind: feature}' or the like at the top of 'assign', \
        or delete modules.yaml and run 'lintel init' with --feature 'Features/*'.
        """)
    }
    summary += Self.sharedFeatures(in: graph)
    summary += RootFinder(graph).roots.map { root in
      """
      \(root.module.name) looks like the app's root: only apps use it, and it joins \(root.joined.count.counting("feature")). \
      \(root.instruction(in: manifest))
      """
    }
  }

  private static func inferences(
    in inventory: Inventory,
    tree: SourceTree
  ) -> [String] {
    var lines: [String] = []
    let inferred = inventory.discovered.count { $0.target.system == .folders && $0.target.partOf == nil }
    if inferred > 0 {
      lines.append(
        """
        Inferred: \(inferred.counting("module")) from the imports and the folders beside Tuist's Project.swift files. \
        Check them with 'lintel files'. For the exact graph, run 'tuist graph --format json', \
        delete modules.yaml and run 'lintel init' again.
        """)
    }
    let guessed = inventory.listing.drafts.filter { $0.found == nil }
    if !guessed.isEmpty {
      let names = guessed.map(\.entry.name).abridged(to: Self.maximumNamesShown)
      lines.append("Inferred from folders, since no target has their code: \(names).")
    }
    let unbuilt = Set(inventory.unbuilt)
    let count = tree.unowned.count { $0.hasSuffix(".swift") && unbuilt.covers(path: $0) }
    if count > 0 {
      let files = count.counting("Swift file")
      let paths = inventory.unbuilt.abridged(to: Self.maximumNamesShown)
      lines.append("In no target, and so not checked: \(files) in \(paths).")
    }
    return lines
  }

  private static func read(in builds: BuildSelection) -> String? {
    let sources = (builds.packages.sources + builds.discovered.sources).unique()
    let phrases = nouns.compactMap { system, noun -> String? in
      let broken = system == .swiftpm ? builds.packages.brokenPackages.count : 0
      let count = sources.count { $0.system == system } - broken
      let survey = system == .swiftpm ? builds.packages : builds.discovered
      let targets = survey.modules.count { $0.target.system == system }
      guard count != 0 else { return nil }
      return "\(count.counting(noun)) with \(targets.counting("target"))"
    }
    return phrases.isEmpty ? nil : phrases.listed()
  }

  private static func unread(
    in builds: BuildSelection,
    drafts: [ModuleDraft]
  ) -> [String] {
    let broken = builds.packages.brokenPackages.map {
      "warning: \($0.failure.cause). Its modules are guessed from its folders and imports."
    }
    let folderless = drafts.compactMap(\.found).compactMap { found -> String? in
      let isMissing = builds.packages.layouts[found.name]?.hasFolder == false
      guard isMissing, found.target.type != .binary else { return nil }
      let name = found.target.name
      let package = Path.display(found.target.project)
      return "warning: the folder of \(name) is missing from \(package), so it is declared with no sources."
    }
    let notes = (builds.packages.notes + builds.discovered.notes).unique()
    return broken + folderless + notes.map(\.description)
  }

  private static func warning(
    about pattern: Glob,
    matching modules: [Module],
    in tree: SourceTree
  ) -> String {
    guard modules.isEmpty else {
      let described = modules.map { "\($0.name) (\($0.kind.name))" }.abridged()
      return """
        warning: --feature '\(pattern.pattern)' matches only modules of other kinds: \(described). \
        To make one a feature, name it at the top of 'assign'.
        """
    }
    let holder = tree.files.joined().first {
      Path.ancestors(of: Path.parent(of: $0.path)).contains(where: pattern.matches)
    }
    guard let holder else {
      return "warning: --feature '\(pattern.pattern)' matches no module and no folder."
    }
    return """
      warning: --feature '\(pattern.pattern)' matches only folders of \(holder.scope.module.name) that hold \
      tests, no Swift code, or code that no build file lists.
      """
  }

  /// Points out each feature that most others import. It is probably a library, and would give a finding in each.
  private static func sharedFeatures(in graph: ModuleGraph) -> [String] {
    let features = graph.manifest.modules.filter { $0.kind.name == "feature" && $0.type != .test }
    let imported = features.flatMap { feature in
      let used = graph.edges[feature.id].filter { $0.firstImport != nil || $0.firstUse != nil }
      return used.map(\.target).filter { $0.kind === feature.kind && SourceScope(feature).ban(on: $0) != nil }
    }
    let importsByName = Dictionary(grouping: imported, by: \.name)
    let shared = importsByName.filter { $1.count >= 3 && $1.count * 2 > features.count }
    return shared.sorted(on: \.key).map { name, users in
      """
      \(users.count) of \(features.count) features \(users[0].isFolder ? "use" : "import") \(name). If they are meant to share it, \
      add '- {name: \(YAML.scalar(Glob.escape(name))), kind: library}' at the top of 'assign'.
      """
    }
  }

  /// The imported names that nothing is known to provide, with the most frequent first.
  private static func unplacedImports(
    in scanned: [ScannedModule],
    outside: OutsideModules
  ) -> [String] {
    var counts: [String: Int] = [:]
    for group in scanned.flatMap(\.importGroups) where group[0].target == nil {
      counts[group[0].name, default: 0] += group.count
    }
    let unplaced = counts.filter { !outside.provides($0.key) }
    return unplaced.sorted { ($1.value, $0.key) < ($0.value, $1.key) }.map(\.key)
  }
}
