import LintelBuilds
import LintelManifest
import LintelSources
import LintelSupport

/// What `init` read, what it inferred, what it could not read, and which imports it could not place.
package struct AdoptionReport {
  private static let mostNamed: Int = 12
  private static let nouns: [(system: BuildSystem, noun: String)] = [
    (.swiftpm, "Swift package"), (.xcode, "Xcode project"), (.xcodegen, "XcodeGen spec"), (.cocoapods, "Podfile"),
    (.bazel, "Bazel workspace"), (.tuist, "Tuist graph"),
  ]

  /// Each names one place that could not be read.
  package private(set) var warnings: [String] = []
  package private(set) var summary: [String] = []

  init(of repository: Repository, builds: BuildChoice, drafts: [Draft], unbuilt: [String], unusedFeatures: [Glob])
    throws
  {
    let tree = try SourceTree(repository)
    let modules = repository.manifest.modules
    warnings =
      Self.unread(in: builds, drafts: drafts)
      + (try tree.gaps(in: repository.manifest)).map { "warning: \($0.message)." }
    let unreadCount = warnings.count
    warnings += unusedFeatures.map { Self.warning(about: $0, in: tree) }

    let kinds = Dictionary(grouping: modules, by: \.kind.name).sorted(on: \.key).map { "\($1.count) \($0)" }
    let guessed = drafts.filter { $0.found == nil }.map(\.entry.name)
    let inferredCount = modules.count { $0.build?.system == .folders }
    let scanned = try repository.scanImports(in: tree)
    let unplaced = Self.unplacedImports(in: scanned, outside: try OutsideModules(repository.manifest, tree: tree))
    let unbuiltCount = tree.unowned.count { file in
      file.hasSuffix(".swift") && unbuilt.contains { Path.isInside(file, $0) }
    }
    let lines: [String?] = [
      "Wrote modules.yaml with \(modules.count.counting("module")): \(kinds.listed()).",
      "Read: \(Self.read(in: builds) ?? "no build file").",
      inferredCount == 0
        ? nil
        : """
        Inferred: \(inferredCount.counting("module")) from the imports and the folders beside Tuist's Project.swift files. \
        Check them with 'lintel files'. For the exact graph, run 'tuist graph --format json' and start again.
        """,
      guessed.isEmpty ? nil : "Inferred from folders, since no target has their code: \(Self.abridged(guessed)).",
      unbuiltCount == 0
        ? nil
        : "In no target, and so not checked: \(unbuiltCount.counting("Swift file")) in \(Self.abridged(unbuilt)).",
      "Could not read: \(unreadCount == 0 ? "nothing" : unreadCount.counting("place") + ", each with a warning above").",
      "Imports that it could not place: \(unplaced.isEmpty ? "none" : Self.abridged(unplaced) + ". They count as outside modules").",
      modules.contains { $0.kind.name == "feature" }
        ? nil : "No module is a feature yet. Match them under 'assign', or start again with --feature 'Features/*'.",
    ]
    summary = lines.compactMap { $0 } + Self.sharedFeatures(in: scanned)
  }

  private static func read(in builds: BuildChoice) -> String? {
    let sources = (builds.packages.sources + builds.discovered.sources).unique()
    let phrases = nouns.compactMap { system, noun -> String? in
      let broken = system == .swiftpm ? builds.packages.brokenPackages.count : 0
      let count = sources.count { $0.system == system } - broken
      let survey = system == .swiftpm ? builds.packages : builds.discovered
      let targets = survey.modules.count { $0.target.system == system }
      return count == 0 ? nil : "\(count.counting(noun)) with \(targets.counting("target"))"
    }
    return phrases.isEmpty ? nil : phrases.listed()
  }

  private static func unread(in builds: BuildChoice, drafts: [Draft]) -> [String] {
    let broken = builds.packages.brokenPackages.map {
      "warning: \($0.failure.cause). Its modules are guessed from its folders and imports."
    }
    let folderless = drafts.compactMap(\.found).filter {
      builds.packages.layouts[$0.name]?.hasFolder == false && $0.target.type != .binary
    }.map {
      "warning: the folder of \($0.target.name) is missing from \(Path.display($0.target.project)), so it is declared with no sources."
    }
    return broken + folderless + (builds.packages.notes + builds.discovered.notes).unique().map(\.description)
  }

  private static func warning(about pattern: Glob, in tree: SourceTree) -> String {
    let holder = tree.files.joined().first {
      Path.lineage(of: Path.parent(of: $0.path)).contains(where: pattern.matches)
    }
    guard let holder else { return "warning: --feature '\(pattern.pattern)' matches no module and no folder." }
    return """
      warning: --feature '\(pattern.pattern)' matches only folders inside the target \(holder.part.module.name). \
      Code of one target needs no import, so nothing keeps those folders apart.
      """
  }

  /// A "feature" that most others import is a base for them all, and would give a finding in each.
  private static func sharedFeatures(in scanned: [ScannedModule]) -> [String] {
    let features = scanned.filter { $0.module.kind.name == "feature" && $0.module.type != .test }
    let imported = features.flatMap { feature in
      feature.distinctImports.compactMap(\.target).unique().filter {
        $0.kind === feature.module.kind && Part(feature.module).ban(on: $0) != nil
      }
    }
    return Dictionary(grouping: imported, by: \.name).filter { $1.count >= 3 && $1.count * 2 > features.count }.sorted(
      on: \.key
    ).map { name, users in
      "\(users.count) of \(features.count) features import \(name). If they are meant to share it, give it the kind 'library'."
    }
  }

  /// The most frequent first.
  private static func unplacedImports(in scanned: [ScannedModule], outside: OutsideModules) -> [String] {
    var counts: [String: Int] = [:]
    for group in scanned.flatMap(\.importGroups) where group[0].target == nil {
      counts[group[0].name, default: 0] += group.count
    }
    return counts.filter { !outside.provides($0.key) }.sorted { ($1.value, $0.key) < ($0.value, $1.key) }.map(\.key)
  }

  private static func abridged(_ names: [String]) -> String {
    (names.prefix(mostNamed) + (names.count > mostNamed ? ["\(names.count - mostNamed) more"] : [])).listed()
  }
}
