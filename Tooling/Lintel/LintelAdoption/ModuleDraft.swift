import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSupport

/// A module that `init` is about to list under `modules`.
struct ModuleDraft {
  var entry: ModuleEntry
  /// Its target, or nil for code outside any target.
  var found: DiscoveredModule?
  /// The test target that became its `tests`.
  var tests: DiscoveredModule?
  /// The kind that the starting policy's patterns give it.
  var kindByPattern: String?

  var path: String { entry.path }

  /// The files and folders that belong to the module, as paths from the root.
  var ownedPaths: [String] {
    let sources = entry.sources?.map { Path.join(path, $0) } ?? [path]
    guard let tests = entry.tests else { return sources }
    return sources + [tests]
  }

  /// A draft for each target of the packages, except discovered targets and tests that become a module's `tests`.
  static func listing(
    _ packages: BuildSurvey,
    beside discovered: [DiscoveredModule],
    in index: FileIndex
  ) -> [ModuleDraft] {
    let discoveredTargets = discovered.map(\.target)
    let targetsByName = Dictionary(grouping: discoveredTargets, by: \.moduleName)
    let targets = zip(packages.modules, packages.entries(in: index))
    let drafts = targets.filter { found, _ in
      let swiftFiles = found.target.files.filter { $0.hasSuffix(".swift") }
      return !targetsByName[found.target.moduleName, default: []].contains {
        $0.isSame(as: found.target) && Set($0.files).isSuperset(of: swiftFiles)
      }
    }
    return pairingTests(in: drafts.map { ModuleDraft(entry: $1, found: $0) })
  }

  /// `FooTests` becomes the `tests` of `Foo` if it is a whole folder, with no `sources` or `exclude`.
  private static func pairingTests(in drafts: [ModuleDraft]) -> [ModuleDraft] {
    var drafts = drafts
    var subjects: [[String]: Int] = [:]
    for (index, draft) in drafts.enumerated() {
      guard let target = draft.found?.target, target.type != .test else { continue }
      subjects[[target.project, target.name + "Tests"]] = index
    }
    var paired: Set<Int> = []
    for (index, tests) in drafts.enumerated() {
      guard let target = tests.found?.target, target.type == .test else { continue }
      guard tests.entry.sources == nil, tests.entry.exclude.isEmpty else { continue }
      guard let subject = subjects[[target.project, target.name]] else { continue }
      drafts[subject].entry.tests = tests.path
      drafts[subject].tests = tests.found
      paired.insert(index)
    }
    return drafts.indices.filter { !paired.contains($0) }.map { drafts[$0] }
  }
}
