import LintelManifest
import LintelSources
import LintelSupport
import Synchronization

/// The targets of every package in a repository, with the dependencies between them resolved.
package struct PackageSurvey: Sendable {
  package struct Target: Sendable {
    package let name: String
    package let type: ModuleType
    /// The folder of its package, from the root.
    package let package: String
    /// Nil when the repository does not hold it, as with a downloaded binary or generated sources.
    package let folder: String?
    /// From the root.
    let sources: [String]?
    let uncompiled: [String]
    /// For each dependency within the repository, the indices of the targets that it brings.
    package fileprivate(set) var dependencies: [[Int]] = []
  }

  package private(set) var targets: [Target] = []
  /// The packages whose manifests do not dump, by folder.
  package private(set) var failures: [(folder: String, failure: Failure)] = []
  private(set) var packageFolders: [String] = []

  /// Dumps the packages on all cores, and any that they name by path.
  package init(manifests: [String], in root: String, progress: @Sendable (String) -> Void = { _ in }) throws {
    var dumps: [PackageDump] = []
    var pending = manifests.map(Path.parent).unique()
    var known = Set(pending)
    let finished = Mutex(0)
    while !pending.isEmpty {
      let total = known.count
      let results = try pending.parallelMap { folder in
        let result = try PackageDump.load(folder, in: root)
        finished.withLock { count in
          count += 1
          progress("[\(count)/\(total)] \(Path.join(folder, "Package.swift"))")
        }
        return result
      }
      for (folder, result) in zip(pending, results) {
        switch result {
        case .success(let dump): dumps.append(dump)
        case .failure(let failure): failures.append((folder, failure))
        }
      }
      pending = dumps.flatMap(\.localPackages).filter {
        Files.exists(Path.join(Path.join(root, $0), "Package.swift")) && known.insert($0).inserted
      }
    }
    packageFolders = dumps.map(\.folder)
    resolve(dumps, locator: TargetLocator(root: root))
  }

  private mutating func resolve(_ dumps: [PackageDump], locator: TargetLocator) {
    var indices: [String: [String: Int]] = [:]
    for dump in dumps {
      for target in dump.targets {
        indices[dump.folder, default: [:]][target.name] = targets.count
        let folder = locator.folder(of: target, in: dump)
        let existing = { (paths: [String]) in
          folder.map { base in paths.compactMap { locator.existing($0, in: base) } } ?? []
        }
        targets.append(
          Target(
            name: target.name, type: target.type, package: dump.folder, folder: folder,
            sources: target.sources.map(existing),
            uncompiled: existing(target.uncompiled)))
      }
    }
    func brought(by requirement: PackageDump.Requirement, in dump: PackageDump) -> [Int] {
      if requirement.mayBeTarget, let own = indices[dump.folder]?[requirement.name] { return [own] }
      // Xcode finds a local package by its name even where the path to it is wrong, so any package may answer.
      let providers = dumps.filter { $0.folder != dump.folder && $0.products[requirement.name] != nil }
      guard let provider = providers.first(where: { dump.localPackages.contains($0.folder) }) ?? providers.first else {
        return []
      }
      return provider.products[requirement.name, default: []].compactMap { indices[provider.folder]?[$0] }
    }
    for (index, (dump, target)) in dumps.flatMap({ dump in dump.targets.map { (dump, $0) } }).enumerated() {
      targets[index].dependencies = target.dependencies.map { brought(by: $0, in: dump) }.filter { !$0.isEmpty }
    }
  }
}
