import LintelFiles
import LintelManifest
import LintelSupport
import Synchronization

/// The targets of some build files, as modules. `discover`, `init` and `--drift` all read a build through it.
package struct BuildSurvey: Sendable {
  package private(set) var modules: [DiscoveredModule] = []
  /// For each module that SwiftPM builds, by name.
  package private(set) var layouts: [String: PackageLayout] = [:]
  package private(set) var notes: [BuildNote] = []
  /// What was read, references included.
  package private(set) var sources: [BuildSource] = []
  /// The packages whose manifests do not dump, by folder.
  package private(set) var brokenPackages: [(folder: String, failure: Failure)] = []
  /// The entries that gave no target.
  package private(set) var idleEntries: [DiscoverEntry] = []

  /// Reads on all cores what the entries name, and then what that refers to.
  ///
  /// - Parameter progress: Hears of each package that has been dumped, which takes a while.
  package init(of entries: [DiscoverEntry], in index: FileIndex, progress: @Sendable (String) -> Void = { _ in }) throws
  {
    let named = try entries.map { try $0.sources(in: index) }
    var pending = zip(entries, named).flatMap { entry, sources in sources.map { (source: $0, entry: entry) } }
    var readings: [BuildSource: Reading] = [:]
    var known: Set<BuildSource> = []
    let dumped = Atomic(0)
    while case let round = pending.filter({ known.insert($0.source).inserted }), !round.isEmpty {
      let packageCount = known.count { $0.system == .swiftpm }
      let results = try round.parallelMap { source, entry in
        let reading = try source.read(in: index, for: entry)
        if source.system == .swiftpm {
          progress("[\(dumped.add(1, ordering: .relaxed).newValue)/\(packageCount)] \(source.path)")
        }
        return reading
      }
      pending = []
      for ((source, entry), reading) in zip(round, results) {
        sources.append(source)
        readings[source] = reading
        if let failure = reading.failure { brokenPackages.append((Path.parent(of: source.path), failure)) }
        let references = reading.references.filter { !index.isVendored($0.path) && !index.isExcluded($0.path) }
        pending += references.map { ($0, entry) }
      }
    }
    // A workspace has no targets but those of the projects that it refers to.
    let hasTargets = { (source: BuildSource) in readings[source]?.targets.isEmpty == false }
    let isFruitful = { (source: BuildSource) in
      hasTargets(source) || readings[source]?.references.contains(where: hasTargets) == true
    }
    idleEntries = zip(entries, named).filter { !$1.contains(where: isFruitful) }.map(\.0)

    var declarations = sources.flatMap { readings[$0]?.targets ?? [] }
    Self.separateNestedFolders(in: &declarations)
    let resolver = TargetResolver(declarations.compactMap { $0.withoutExcludedFiles(in: index) })
    modules = resolver.modules
    layouts = resolver.layouts
    notes = (sources.flatMap { readings[$0]?.notes ?? [] } + modules.compactMap(\.target.noteOfMissingFiles)).unique()
  }

  /// With `folders`, a file belongs to the deepest folder that is a module, as with `path`.
  private static func separateNestedFolders(in declarations: inout [TargetDeclaration]) {
    let folders = Set(declarations.filter { $0.target.system == .folders }.map(\.target.folder))
    let outer = Set(folders.flatMap { Path.ancestors(of: $0).dropFirst() })
    for index in declarations.indices where declarations[index].target.system == .folders {
      let folder = declarations[index].target.folder
      guard outer.contains(folder) else { continue }
      declarations[index].target.files.removeAll { Path.ancestors(of: $0).first(where: folders.contains) != folder }
    }
  }

  /// Reads what modules.yaml names under `discover`. An entry that finds nothing is a failure.
  package init(discovering entries: [DiscoverEntry], in index: FileIndex, allowingIdleEntries: Bool = false) throws {
    try self.init(of: entries, in: index)
    if let broken = brokenPackages.first { throw broken.failure }
    guard let idle = idleEntries.first, !allowingIdleEntries else { return }
    let isGenerated = idle.system == .xcode || idle.system == .tuist
    throw Failure(
      "'\(idle.system.rawValue): \(Path.display(idle.pattern))' finds no target",
      remedy: "Correct the path, or remove the entry."
        + (isGenerated ? " If a tool generates it, run that first." : ""),
      at: idle.location)
  }
}

extension BuildSource {
  fileprivate func read(in index: FileIndex, for entry: DiscoverEntry) throws -> Reading {
    do {
      return try reader(in: index, for: entry).read(path)
    } catch let broken as PackageDump.Broken {
      return Reading(failure: broken.failure)
    }
  }

  private func reader(in index: FileIndex, for entry: DiscoverEntry) -> any BuildReader {
    switch system {
    case .xcode: XcodeReader(index: index)
    case .xcodegen: XcodeGenReader(index: index)
    case .cocoapods: CocoaPodsReader(index: index)
    case .bazel: BazelReader(index: index)
    case .tuist: TuistGraphReader(index: index)
    case .swiftpm: PackageReader(index: index)
    case .folders: FoldersReader(index: index, entry: entry)
    }
  }
}

extension DiscoverEntry {
  /// What the pattern names. A folder stands for the usual file in it, such as its Podfile.
  fileprivate func sources(in index: FileIndex) throws -> [BuildSource] {
    let usualNames: [BuildSystem: String] = [
      .xcodegen: "project.yml", .cocoapods: "Podfile", .tuist: "graph.json", .swiftpm: "Package.swift",
    ]
    let paths = try index.find(Placeholders.fill(pattern) { _ in "*" }).compactMap { path -> String? in
      let isFolder = index.kind(at: path) == .folder
      if isFolder, let name = usualNames[system] { return index.existing(Path.join(path, name)) }
      return !isFolder && system == .folders ? nil : path
    }
    return paths.sorted().map { BuildSource(system: system, path: $0) }
  }
}

extension TargetDeclaration {
  /// Nil when `exclude` takes out every file that it has.
  fileprivate func withoutExcludedFiles(in index: FileIndex) -> TargetDeclaration? {
    var kept = self
    kept.target.files.removeAll(where: index.isExcluded)
    kept.target.missing.removeAll(where: index.isExcluded)
    let isEmptied = kept.target.files.isEmpty && kept.target.missing.isEmpty
    return isEmptied && !(target.files.isEmpty && target.missing.isEmpty) ? nil : kept
  }
}

extension BuildTarget {
  /// A target that has none of its files gets a finding instead.
  fileprivate var noteOfMissingFiles: BuildNote? {
    guard let first = missing.first, !files.isEmpty else { return nil }
    let subject =
      missing.count == 1 ? "\(first) of \(name) is" : "\(first) and \(missing.count - 1) more of \(name) are"
    return BuildNote(location: location, message: "\(subject) not there, and so not checked")
  }
}
