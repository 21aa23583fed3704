import LintelFiles
import LintelManifest
import LintelSupport
import Synchronization

/// The targets of some build files, as modules. `discover`, `init` and `--drift` all read a build through it.
package struct BuildSurvey: Sendable {
  package typealias BrokenPackage = (folder: String, failure: Failure)

  package private(set) var modules: [DiscoveredModule] = []
  /// The layout of each module that SwiftPM builds, by name.
  package private(set) var layouts: [String: PackageLayout] = [:]
  package private(set) var notes: [BuildNote] = []
  /// The build files that were read, including those that others refer to.
  package private(set) var sources: [BuildSource] = []
  /// The packages for which `swift package dump-package` failed.
  package private(set) var brokenPackages: [BrokenPackage] = []
  /// The entries in which no target was found.
  package private(set) var entriesWithoutTargets: [DiscoverEntry] = []

  /// Reads the build files that the entries name, and then those that they refer to, on all cores.
  ///
  /// - Parameter progress: Called after each package has been dumped, which takes a while.
  package init(
    of entries: [DiscoverEntry],
    in index: FileIndex,
    progress: @Sendable (String) -> Void = { _ in }
  ) throws {
    let sourcesOfEntries = try entries.map { try $0.sources(in: index) }
    var pending = zip(entries, sourcesOfEntries).flatMap { entry, sources in
      sources.map { (source: $0, entry: entry) }
    }
    var results: [BuildSource: ReadResult] = [:]
    var known: Set<BuildSource> = []
    let dumped = Atomic(0)
    while true {
      let batch = pending.filter { known.insert($0.source).inserted }
      if batch.isEmpty { break }
      let packageCount = known.count { $0.system == .swiftpm }
      let batchResults = try batch.parallelMap { source, entry in
        let result = try source.read(in: index, for: entry)
        if source.system == .swiftpm {
          let dumpedCount = dumped.add(1, ordering: .relaxed).newValue
          progress("[\(dumpedCount)/\(packageCount)] \(source.path)")
        }
        return result
      }
      pending = []
      for ((source, entry), result) in zip(batch, batchResults) {
        sources.append(source)
        results[source] = result
        if let failure = result.failure {
          brokenPackages.append((Path.parent(of: source.path), failure))
        }
        let references = result.references.filter {
          !index.isVendored($0.path) && !index.isExcluded($0.path)
        }
        pending += references.map { ($0, entry) }
      }
    }
    for (entry, sources) in zip(entries, sourcesOfEntries) {
      let hasTargets = sources.contains { Self.leadsToTargets($0, in: results) }
      if !hasTargets { entriesWithoutTargets.append(entry) }
    }

    var declarations = sources.flatMap { results[$0]?.targets ?? [] }
    Self.separateNestedFolders(in: &declarations)
    let included = declarations.compactMap { $0.withoutExcludedFiles(in: index) }
    let resolver = TargetResolver(included)
    modules = resolver.modules
    layouts = resolver.layouts
    let readerNotes = sources.flatMap { results[$0]?.notes ?? [] }
    notes = (readerNotes + modules.compactMap(\.target.noteOfMissingFiles)).unique()
  }

  /// A workspace has no targets of its own, so the projects that it refers to count too.
  private static func leadsToTargets(
    _ source: BuildSource,
    in results: [BuildSource: ReadResult]
  ) -> Bool {
    guard let result = results[source] else { return false }
    guard result.targets.isEmpty else { return true }
    return result.references.contains { results[$0]?.targets.isEmpty == false }
  }

  /// With `folders`, a file belongs to the deepest folder that is a module, as with `path`.
  private static func separateNestedFolders(in declarations: inout [TargetDeclaration]) {
    let indices = declarations.indices.filter { declarations[$0].target.system == .folders }
    // A host keeps the files of its folder modules, since it compiles them.
    let standalone = indices.map { declarations[$0].target }.filter { $0.partOf == nil }
    let folders = Set(standalone.map(\.folder))
    let outerFolders = Set(folders.flatMap { Path.ancestors(of: $0).dropFirst() })
    for index in indices {
      let folder = declarations[index].target.folder
      guard outerFolders.contains(folder), folders.contains(folder) else { continue }
      declarations[index].target.files.removeAll { file in
        let deepestModule = Path.ancestors(of: file).first(where: folders.contains)
        return deepestModule != folder
      }
    }
  }

  /// Reads what modules.yaml names under `discover`. An entry that finds nothing is a failure.
  package init(
    discovering entries: [DiscoverEntry],
    in index: FileIndex,
    allowingEmptyEntries: Bool = false
  ) throws {
    try self.init(of: entries, in: index)
    if let broken = brokenPackages.first { throw broken.failure }
    guard let entry = entriesWithoutTargets.first, !allowingEmptyEntries else { return }
    let isGenerated = entry.system == .xcode || entry.system == .tuist
    let hint = isGenerated ? " If a tool generates it, run that first." : ""
    throw Failure(
      "'\(entry.system.rawValue): \(Path.display(entry.pattern))' finds no target",
      remedy: "Correct the path, or remove the entry." + hint,
      at: entry.location)
  }
}

extension BuildSource {
  func read(
    in index: FileIndex,
    for entry: DiscoverEntry
  ) throws -> ReadResult {
    do {
      return try reader(in: index, for: entry).read(path)
    } catch let broken as PackageDump.ManifestError {
      return ReadResult(failure: broken.failure)
    }
  }

  private func reader(
    in index: FileIndex,
    for entry: DiscoverEntry
  ) -> any BuildReader {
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
  /// The build files that the pattern matches. A folder stands for the usual file in it, such as its Podfile.
  fileprivate func sources(in index: FileIndex) throws -> [BuildSource] {
    let usualNames: [BuildSystem: String] = [
      .xcodegen: "project.yml", .cocoapods: "Podfile", .tuist: "graph.json", .swiftpm: "Package.swift",
    ]
    let matches = try index.find(Placeholders.fill(pattern) { _ in "*" })
    let paths = matches.compactMap { path -> String? in
      let isFolder = index.kind(at: path) == .folder
      if isFolder, let name = usualNames[system] {
        return index.existing(Path.join(path, name))
      }
      return !isFolder && system == .folders ? nil : path
    }
    return paths.sorted().map { BuildSource(system: system, path: $0) }
  }
}

extension TargetDeclaration {
  /// The declaration without the files that `exclude` matches, or nil if that removes all of its files.
  fileprivate func withoutExcludedFiles(in index: FileIndex) -> TargetDeclaration? {
    guard target.files.contains(where: index.isExcluded) || !target.missing.isEmpty else { return self }
    var kept = self
    kept.target.files.removeAll(where: index.isExcluded)
    kept.target.missing.removeAll(where: index.isExcluded)
    let wasEmpty = target.files.isEmpty && target.missing.isEmpty
    let isEmpty = kept.target.files.isEmpty && kept.target.missing.isEmpty
    return isEmpty && !wasEmpty ? nil : kept
  }
}

extension BuildTarget {
  /// A note that some of the target's files are missing. If all are, the check reports a finding instead.
  fileprivate var noteOfMissingFiles: BuildNote? {
    guard let first = missing.first, !files.isEmpty else { return nil }
    let others = missing.count - 1
    let paths = others == 0 ? first : "\(first) and \(others) more"
    let verb = others == 0 ? "is" : "are"
    let message = "\(paths) of \(name) \(verb) not there, and so not checked"
    return BuildNote(location: location, message: message)
  }
}
