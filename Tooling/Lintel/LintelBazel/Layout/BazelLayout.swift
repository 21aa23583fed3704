import LintelFiles
import LintelManifest
import LintelSources
import LintelSupport

/// The packages of the exported workspace: which folders get a BUILD file, and which have one of their own.
struct BazelLayout: Sendable {
  /// The folder that each package manager fills, by the name of its own file. Bazel would take BUILD files from there.
  private static let downloadFolders: [String: String] = [
    "Package.swift": ".build", "Podfile": "Pods", "Cartfile": "Carthage", "package.json": "node_modules",
  ]

  let manifest: Manifest
  let index: FileIndex
  /// In the order of the modules, each before its tests.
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
    moduleFolders = Set(manifest.modules.map(\.path))
    let reader = try TargetReader(manifest, tree: SourceTree(manifest, index: index), deletedPaths: deletedPaths)
    targets = try Self.targets(of: manifest, by: reader)
    platforms = reader.settingsReader.platforms

    let downloads = Self.downloadFolders.flatMap { file, folder in
      index.droppingIgnored(index.paths { $0 == file }).map { Path.join(Path.parent(of: $0), folder) }
    }
    let workspaces = BazelExport.nestedWorkspaces(in: index)
    ignoredFolders = ([".build"] + downloads + workspaces + manifest.bazel.ignoredFolders).unique().sorted()
    let buildFiles = BazelExport.buildFiles(in: index)
    handWrittenPackages = try buildFiles.filter { try !GeneratedMarker.isBazelExport(index.bytes(of: $0)) }.map(
      Path.parent
    )
    .unique()
    packages = Set([""] + targets.map(\.package) + handWrittenPackages)

    var labels: [Module: String] = [:]
    for module in manifest.modules { labels[module] = module.bazel?.label }
    for target in targets where !target.scope.isTestFolder { labels[target.module] = target.label }
    self.labels = labels
    try validate()
  }

  /// The package that a file or folder is in.
  func package(holding path: String) -> String { Path.ancestors(of: path).first(where: packages.contains) ?? "" }

  func isIgnored(_ path: String) -> Bool { ignoredFolders.contains { Path.isInside(path, $0) } }

  /// The files at or below a path that a `glob` of its package can find.
  ///
  /// - Parameter inHiddenFolders: A `glob` enters them, though no other build does.
  func files(at path: String, inHiddenFolders: Bool = false) throws -> [String] {
    let found = try index.files(at: path) { folder in
      let name = Path.name(of: folder)
      let isEntered = inHiddenFolders ? name != ".git" : !FileIndex.isHidden(name)
      return isEntered && !packages.contains(folder) && !isIgnored(folder)
    }
    return found.filter { file in
      !BazelExport.buildFileNames.contains(Path.name(of: file)) && !deletedPaths.contains { Path.isInside(file, $0) }
    }
  }

  /// The files of every sort in a target's folder, but for those that are excluded or are another module's.
  func ownFiles(of target: ExportedTarget) throws -> [String] {
    let module = target.module
    let excludes = (module.exclude + (module.build?.omitted ?? []).map(Glob.escape)).map { Glob($0) }
    return try files(at: target.package).filter { file in
      let lineage = Path.ancestors(of: file).prefix { $0 != target.package }
      return !lineage.contains { excludes.match($0) || moduleFolders.contains($0) } && !index.isExcluded(file)
    }
  }

  /// Names every module that cannot be exported, so that one run shows how much is left to do.
  private static func targets(of manifest: Manifest, by reader: TargetReader) throws -> [ExportedTarget] {
    let results = manifest.modules.parallelMap { module in Result { try reader.targets(of: module) } }
    let failed = zip(manifest.modules, results).filter { if case .failure = $0.1 { true } else { false } }
    do {
      return try results.flatMap { try $0.get() }
    } catch let first as Failure where failed.count > 1 {
      let others = failed.dropFirst().map(\.0.name).abridged(to: 10)
      throw Failure("\(first.cause). Nor can \(others)", remedy: first.remedy, at: first.location)
    }
  }
}
