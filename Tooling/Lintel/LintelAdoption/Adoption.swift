import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSources
import LintelSupport
import LintelSyntax

/// A first modules.yaml for a repository that has none.
package struct Adoption {
  package let text: String
  package let report: AdoptionReport

  /// - Parameter isLive: Whether packages are discovered at every run, instead of listed once.
  package init(
    root: String, features patterns: [String], isLive: Bool, vocabulary: RuleVocabulary,
    progress: @Sendable (String) -> Void
  ) throws {
    let index = try FileIndex(root: root)
    let features = FeaturePatterns(patterns)
    let imports = try Self.imports(in: index)
    var builds = try BuildChoice(in: index, isLive: isLive, progress: progress)
    var listing = Listing(
      drafts: isLive ? [] : Draft.listing(builds.packages, beside: builds.discovered.modules, in: index))

    func looseFiles() -> [String] {
      let targets = builds.discovered.modules.map(\.target)
      let taken = Set(listing.drafts.flatMap(\.claims) + targets.flatMap { $0.files + $0.omitted })
      return imports.keys.sorted().filter {
        !Path.lineage(of: $0).contains(where: taken.contains) && !index.isTuistFile($0)
      }
    }
    func unplacedImports() -> Set<String> {
      let known = Set(
        (builds.discovered.modules + builds.packages.modules).flatMap { [$0.target.moduleName] + $0.target.aliases })
      return Set(imports.values.joined()).filter { !known.contains($0) && !PlatformModules.contains($0) }
    }
    if !builds.unreadTuistProjects.isEmpty {
      try builds.add(
        TuistInference(projects: builds.unreadTuistProjects, files: looseFiles(), imports: unplacedImports(), in: index)
          .entries)
    }
    let discovered = builds.discovered.modules
    let packageFolders = builds.packages.sources.map { Path.parent(of: $0.path) }
    let broken = builds.packages.brokenPackages.map(\.folder)
    let loose = LooseCode(
      files: looseFiles(),
      in: LooseCode.Surroundings(
        claims: listing.drafts.flatMap(\.claims) + discovered.flatMap(\.target.files),
        packages: Set(packageFolders).subtracting(broken), brokenPackages: broken, features: features,
        imports: unplacedImports(), isBuildKnown: builds.hasAppBuild))
    listing.drafts += loose.drafts
    guard !listing.drafts.isEmpty || !discovered.isEmpty else {
      throw Failure(
        "there is no Swift code in \(root)", remedy: "Run 'lintel init' at the top of the repository, or pass --root.")
    }
    listing.makeNamesUnique(beside: discovered)

    let modules = listing.drafts.map { ($0.entry.name, $0.path) } + discovered.map { ($0.name, $0.target.folder) }
    let policy = StarterPolicy(
      modules: modules, features: features,
      testSupport: Self.testSupport(
        listing.drafts.compactMap { draft in draft.found.map { (draft.entry.name, $0.target) } }
          + discovered.map { ($0.name, $0.target) }, imports: imports))
    func repository() throws -> Repository {
      let text = Self.text(builds: builds, unbuilt: loose.unbuilt, policy: policy, entries: listing.drafts.map(\.entry))
      let manifest = try Manifest(parsing: text, vocabulary: vocabulary) { _, _ in discovered }
      return Repository(root: root, file: TextFile(text), manifest: manifest, index: index)
    }
    // The graph is declared first without the edges that only imports can tell, then read to find those.
    listing.assignKinds(by: try Manifest(parsing: "version: 1\nmodules:\n" + policy.text, vocabulary: vocabulary))
    listing.declareDependencies(given: [], among: builds.packages.modules + discovered)
    listing.declareDependencies(given: try repository().scanImports(), among: builds.packages.modules + discovered)
    let result = try repository()
    text = result.file.text
    guard text.utf8.count <= Limits.documentBytes else {
      throw Failure(
        "modules.yaml would be over the limit of \(Limits.documentBytes >> 20) MiB",
        remedy: "Run 'lintel init --live' instead.")
    }
    report = try AdoptionReport(
      of: result, builds: builds, drafts: listing.drafts, unbuilt: loose.unbuilt,
      unusedFeatures: features.unused(by: modules))
  }

  /// What each Swift file imports.
  private static func imports(in index: FileIndex) throws -> [String: [String]] {
    let files = try SourceTree(index: index).unowned.filter { $0.hasSuffix(".swift") }
    let imports = try files.parallelMap { try SourceText(reading: $0, in: index.root).swiftImports.map(\.module) }
    return Dictionary(uniqueKeysWithValues: zip(files, imports))
  }

  /// The libraries that an app could not link, since they need a test framework.
  private static func testSupport(_ modules: [(name: String, target: BuildTarget)], imports: [String: [String]])
    -> [String]
  {
    modules.filter { _, target in
      let needsTests = target.files.contains { imports[$0]?.contains { $0 == "XCTest" || $0 == "Testing" } == true }
      return target.type == .library
        && (target.isTestOnly
          || (needsTests && target.moduleName.words.contains { $0.hasPrefix("Test") || $0.hasPrefix("Mock") }))
    }.map(\.name)
  }

  private static func text(builds: BuildChoice, unbuilt: [String], policy: StarterPolicy, entries: [ModuleEntry])
    -> String
  {
    let header = """
      # The modules of this repository, and what each may depend on. `lintel check` holds the code to it.
      # `lintel rules` lists the rules, and `lintel schema` prints every key of this file.
      version: \(Manifest.version)

      """
    let discover =
      ["# The build files that modules are read from, at every run.", "discover:"]
      + builds.entries.map { "  - " + $0.text }
    let paths = unbuilt.map(Glob.escape)
    let skipped =
      builds.entries.isEmpty
      ? ["# Beside a package's targets, but in none of them.", "exclude: \(YAML.list(paths))"]
      : ["# Swift that no target builds. A file is checked as soon as a target takes it.", "unbuilt:"]
        + paths.map { "  - " + YAML.scalar($0) }
    let modules = ["modules:"] + entries.flatMap { $0.inline.count <= 118 ? [$0.inline] : $0.lines() }.map { "  " + $0 }
    let sections = [
      header, builds.entries.isEmpty ? nil : discover.text, unbuilt.isEmpty ? nil : skipped.text, policy.text,
      entries.isEmpty ? nil : modules.text,
    ]
    return sections.compactMap { $0 }.joined(separator: "\n")
  }
}
