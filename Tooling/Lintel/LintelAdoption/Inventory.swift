import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSources
import LintelSupport
import LintelSyntax

/// Where each Swift file of a repository belongs: to a target of a build, to a folder that stands for one, or nowhere.
struct Inventory {
  private(set) var builds: BuildChoice
  var listing: Listing
  /// The files and folders that nothing builds.
  private(set) var unbuilt: [String] = []
  private let index: FileIndex
  /// What each Swift file imports.
  private let imports: [String: [String]]

  init(of index: FileIndex, features: FeaturePatterns, isLive: Bool, progress: @Sendable (String) -> Void) throws {
    self.index = index
    let files = try SourceTree(index: index).unowned.filter { $0.hasSuffix(".swift") && !index.isExcluded($0) }
    let imported = try files.parallelMap { try SourceText(reading: $0, in: index.root).swiftImports.map(\.module) }
    imports = Dictionary(uniqueKeysWithValues: zip(files, imported))
    builds = try BuildChoice(in: index, isLive: isLive, progress: progress)
    listing = Listing(
      drafts: isLive ? [] : Draft.listing(builds.packages, beside: builds.discovered.modules, in: index))
    try inferTuistTargets()
    placeLooseCode(features: features)
    listing.makeNamesUnique(beside: discovered)
  }

  var discovered: [DiscoveredModule] { builds.discovered.modules }

  /// Every module, listed or discovered.
  var modules: [(name: String, path: String)] {
    listing.drafts.map { ($0.entry.name, $0.path) } + discovered.map { ($0.name, $0.target.folder) }
  }

  /// The libraries that only tests can use: the build says so, or they are named so and need a test framework.
  var testSupport: [String] {
    let listed = listing.drafts.compactMap { draft in draft.found.map { (name: draft.entry.name, target: $0.target) } }
    let libraries = (listed + discovered.map { ($0.name, $0.target) }).filter { $0.target.type == .library }
    return libraries.filter { _, target in
      let isNamedSo = target.moduleName.words.contains { $0.hasPrefix("Test") || $0.hasPrefix("Mock") }
      let imported = target.files.flatMap { imports[$0] ?? [] }
      return target.isTestOnly || (isNamedSo && (imported.contains("XCTest") || imported.contains("Testing")))
    }.map(\.name)
  }

  private mutating func inferTuistTargets() throws {
    let projects = builds.unreadTuistProjects
    guard !projects.isEmpty else { return }
    let inference = try TuistInference(projects: projects, files: looseFiles, imports: unplacedImports, in: index)
    try builds.add(inference.entries())
  }

  private mutating func placeLooseCode(features: FeaturePatterns) {
    let packages = builds.packages.sources.map { Path.parent(of: $0.path) }
    let broken = builds.packages.brokenPackages.map(\.folder)
    let surroundings = LooseCode.Surroundings(
      claims: listing.drafts.flatMap(\.claims) + discovered.flatMap(\.target.files),
      packages: Set(packages).subtracting(broken), brokenPackages: broken, features: features,
      imports: unplacedImports, isBuildKnown: builds.hasAppBuild)
    let loose = LooseCode(files: looseFiles, in: surroundings)
    listing.drafts += loose.drafts
    unbuilt = loose.unbuilt
  }

  /// The Swift files that no module has so far.
  private var looseFiles: [String] {
    let taken = Set(listing.drafts.flatMap(\.claims) + discovered.flatMap { $0.target.files + $0.target.omitted })
    return imports.keys.sorted().filter {
      !Path.ancestors(of: $0).contains(where: taken.contains) && !index.isTuistFile($0)
    }
  }

  /// The imports that neither a target nor the platform answers so far.
  private var unplacedImports: Set<String> {
    let known = Set((discovered + builds.packages.modules).flatMap { [$0.target.moduleName] + $0.target.aliases })
    return Set(imports.values.joined()).filter { !known.contains($0) && !PlatformModules.contains($0) }
  }
}
