import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSources
import LintelSupport
import LintelSyntax

/// Where each Swift file of a repository belongs: to a target of a build, to a folder that stands for one, or nowhere.
struct Inventory {
  private(set) var builds: BuildSelection
  var listing: ListedModules
  /// The files and folders that nothing builds.
  private(set) var unbuilt: [String] = []
  private let index: FileIndex
  /// What each Swift file imports.
  private let imports: [String: [String]]

  init(
    of index: FileIndex,
    features: FeaturePatterns,
    isLive: Bool,
    progress: @Sendable (String) -> Void
  ) throws {
    self.index = index
    let allFiles = try SourceTree(index: index).unowned
    let files = allFiles.filter { $0.hasSuffix(".swift") && !index.isExcluded($0) }
    let imported = try files.parallelMap {
      try SourceText(reading: $0, in: index.root).swiftImports.map(\.module)
    }
    imports = Dictionary(uniqueKeysWithValues: zip(files, imported))
    builds = try BuildSelection(in: index, isLive: isLive, progress: progress)
    listing = ListedModules(drafts: [])
    if !isLive {
      listing.drafts = ModuleDraft.listing(builds.packages, beside: discovered, in: index)
    }
    try inferTuistTargets()
    placeUnassignedCode(features: features)
    listing.makeNamesUnique(beside: discovered)
    try discoverFolders(matching: features)
  }

  var discovered: [DiscoveredModule] { builds.discovered.modules }

  private var listedPaths: [String] { listing.drafts.flatMap(\.ownedPaths) }

  /// Every module, listed or discovered.
  var modules: [(name: String, path: String)] {
    let listed = listing.drafts.map { ($0.entry.name, $0.path) }
    return listed + discovered.map { ($0.name, $0.target.folder) }
  }

  /// The names of the modules of type `library`.
  var libraries: [String] {
    let listed = listing.drafts.map(\.entry).filter { $0.type == .library }
    let found = discovered.filter { $0.target.type == .library }
    return (listed.map(\.name) + found.map(\.name)).unique()
  }

  /// The libraries that only tests can use.
  var testSupport: [String] {
    let listed = listing.drafts.compactMap { draft in
      draft.found.map { (name: draft.entry.name, target: $0.target) }
    }
    let all = listed + discovered.filter { $0.target.partOf == nil }.map { ($0.name, $0.target) }
    return all.filter { isTestSupport($0.target) }.map(\.name)
  }

  /// Either the build says so, or the library has `Test` or `Mock` in its name and imports a test framework.
  private func isTestSupport(_ target: BuildTarget) -> Bool {
    guard target.type == .library else { return false }
    if target.isTestOnly { return true }
    let words = target.moduleName.words
    let hasTestName = words.contains { $0.hasPrefix("Test") || $0.hasPrefix("Mock") }
    let imported = target.files.flatMap { imports[$0] ?? [] }
    return hasTestName && (imported.contains("XCTest") || imported.contains("Testing"))
  }

  private mutating func inferTuistTargets() throws {
    let projects = builds.unreadTuistProjects
    guard !projects.isEmpty else { return }
    let inference = try TuistInference(
      projects: projects,
      files: unassignedFiles,
      imports: unplacedImports,
      in: index)
    try builds.add(inference.entries())
  }

  private mutating func discoverFolders(matching features: FeaturePatterns) throws {
    let built = discovered.filter { $0.target.type != .test }.map { module in
      FeatureFolders.Target(name: module.name, files: module.target.files.filter { imports[$0] != nil })
    }
    let listed = listing.drafts.compactMap { draft -> FeatureFolders.Target? in
      guard let files = draft.found?.target.files, draft.entry.type != .test else { return nil }
      return FeatureFolders.Target(name: draft.entry.name, files: files.filter { imports[$0] != nil })
    }
    let folders = FeatureFolders(features: features, modulePaths: modules.map(\.path))
    let entries = folders.entries(for: built + listed)
    if !entries.isEmpty { try builds.add(entries) }
  }

  private mutating func placeUnassignedCode(features: FeaturePatterns) {
    let packages = builds.packages.sources.map { Path.parent(of: $0.path) }
    let broken = builds.packages.brokenPackages.map(\.folder)
    let context = UnassignedCode.Context(
      ownedPaths: listedPaths + discovered.flatMap(\.target.files),
      packages: Set(packages).subtracting(broken),
      brokenPackages: broken,
      features: features,
      imports: unplacedImports,
      isBuildKnown: builds.hasAppBuild)
    let unassigned = UnassignedCode(files: unassignedFiles, in: context)
    listing.drafts += unassigned.drafts
    unbuilt = unassigned.unbuilt
  }

  /// The Swift files that no module has so far.
  private var unassignedFiles: [String] {
    let discoveredPaths = discovered.flatMap { $0.target.files + $0.target.omitted }
    let taken = Set(listedPaths + discoveredPaths)
    return imports.keys.sorted().filter {
      !taken.covers(path: $0) && !index.isTuistFile($0)
    }
  }

  /// The imported names that neither a target nor the platform provides so far.
  private var unplacedImports: Set<String> {
    let targets = (discovered + builds.packages.modules).map(\.target)
    let known = Set(targets.flatMap { [$0.moduleName] + $0.aliases })
    let unknown = Set(imports.values.joined()).subtracting(known)
    return unknown.filter { !PlatformModules.contains($0) }
  }
}
