import LintelFiles
import LintelManifest
import LintelSources
import LintelSupport

/// The packages of the exported workspace: which folders get a BUILD file, and which have one of their own.
struct BazelLayout: Sendable {
  /// The download folder of each package manager, by the name of its manifest. Bazel would read BUILD files in there.
  private static let downloadFolders: [String: String] = [
    "Package.swift": ".build",
    "Podfile": "Pods",
    "Cartfile": "Carthage",
    "package.json": "node_modules",
  ]

  let manifest: Manifest
  let index: FileIndex
  /// The targets in the order of the modules, with each module before its tests.
  let targets: [ExportedTarget]
  /// The folders whose BUILD file a person wrote.
  let handWrittenPackages: [String]
  /// The folders that Bazel must not enter: those of package managers, and other workspaces.
  let ignoredFolders: [String]
  /// The folders of all BUILD files, once the export is written.
  let packages: Set<String>
  /// The label that builds each module. One that is skipped has none.
  let labels: [Module: String]
  /// The oldest version of each platform, by a name such as `macos`.
  let platforms: [String: String]
  private let deletedPaths: [String]
  private let moduleFolders: Set<String>

  init(_ manifest: Manifest, index: FileIndex, deletedPaths: [String]) throws {
    self.manifest = manifest
    self.index = index
    self.deletedPaths = deletedPaths
    moduleFolders = Set(manifest.targets.map(\.path))
    let tree = try SourceTree(manifest, index: index)
    let reader = try TargetReader(manifest, tree: tree, deletedPaths: deletedPaths)
    targets = try Self.targets(of: manifest, by: reader)
    platforms = reader.settingsReader.platforms

    let downloads = Self.downloadFolders.flatMap { file, folder in
      let manifests = index.droppingIgnored(index.paths { $0 == file })
      return manifests.map { Path.join(Path.parent(of: $0), folder) }
    }
    let workspaces = BazelExport.nestedWorkspaces(in: index)
    let ignored = [".build"] + downloads + workspaces + manifest.bazel.ignoredFolders
    ignoredFolders = ignored.unique().sorted()
    let handWrittenFiles = try BazelExport.buildFiles(in: index).filter { path in
      try !GeneratedMarker.isBazelExport(index.bytes(of: path))
    }
    handWrittenPackages = handWrittenFiles.map(Path.parent).unique()
    packages = Set([""] + targets.map(\.package) + handWrittenPackages)

    var labels: [Module: String] = [:]
    for module in manifest.modules { labels[module] = module.bazel?.label }
    for target in targets where !target.scope.isTestFolder {
      labels[target.module] = target.label
    }
    self.labels = labels
    try validate()
  }

  /// The package that a file or folder is in.
  func package(holding path: String) -> String {
    Path.ancestors(of: path).first(where: packages.contains) ?? ""
  }

  func isIgnored(_ path: String) -> Bool {
    ignoredFolders.contains { Path.isInside(path, $0) }
  }

  /// The files at or below a path that a `glob` of its package can find.
  ///
  /// - Parameter inHiddenFolders: Whether to enter hidden folders, as a `glob` does and other build systems do not.
  func files(at path: String, inHiddenFolders: Bool = false) throws -> [String] {
    let found = try index.files(at: path) { folder in
      let name = Path.name(of: folder)
      let isEntered = inHiddenFolders ? name != ".git" : !FileIndex.isHidden(name)
      return isEntered && !packages.contains(folder) && !isIgnored(folder)
    }
    return found.filter { file in
      let isBuildFile = BazelExport.buildFileNames.contains(Path.name(of: file))
      return !isBuildFile && !deletedPaths.contains { Path.isInside(file, $0) }
    }
  }

  /// All files in a target's folder, except those that are excluded or belong to another module.
  func ownFiles(of target: ExportedTarget) throws -> [String] {
    let module = target.module
    let omitted = (module.build?.omitted ?? []).map(Glob.escape)
    let excludes = (module.exclude + omitted).map { Glob($0) }
    return try files(at: target.package).filter { file in
      let ancestors = Path.ancestors(of: file).prefix { $0 != target.package }
      let isLeftOut = ancestors.contains { path in
        excludes.match(path) || moduleFolders.contains(path)
      }
      return !isLeftOut && !index.isExcluded(file)
    }
  }

  /// Its failure names every module that cannot be exported, so that one run shows how much is left to do.
  private static func targets(
    of manifest: Manifest, by reader: TargetReader
  ) throws -> [ExportedTarget] {
    let results = manifest.modules.parallelMap { module in
      Result { try reader.targets(of: module) }
    }
    let failed = zip(manifest.modules, results).filter { _, result in
      if case .failure = result { true } else { false }
    }
    do {
      return try results.flatMap { try $0.get() }
    } catch let first as Failure where failed.count > 1 {
      let others = failed.dropFirst().map(\.0.name).abridged(to: 10)
      throw Failure(
        "\(first.cause). Nor can \(others)",
        remedy: first.remedy,
        at: first.location)
    }
  }
}
