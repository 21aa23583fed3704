import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSupport

/// A module that `init` is about to list under `modules`.
struct Draft {
  var entry: ModuleEntry
  /// Its target, or nil for code outside any target.
  var found: DiscoveredModule?
  /// The test target that became its `tests`.
  var tests: DiscoveredModule?

  var path: String { entry.path }

  /// The paths from the root that it takes.
  var claims: [String] { (entry.sources?.map { Path.join(path, $0) } ?? [path]) + (entry.tests.map { [$0] } ?? []) }

  /// A draft for each target of the packages, but for those that are discovered, and tests that can be a module's `tests`.
  static func listing(_ packages: BuildSurvey, beside discovered: [DiscoveredModule], in index: FileIndex) -> [Draft] {
    let rivals = Dictionary(grouping: discovered.map(\.target), by: \.moduleName)
    let drafts = zip(packages.modules, packages.entries(in: index)).filter { found, _ in
      let swiftFiles = found.target.files.filter { $0.hasSuffix(".swift") }
      return !rivals[found.target.moduleName, default: []].contains {
        $0.isSame(as: found.target) && Set($0.files).isSuperset(of: swiftFiles)
      }
    }
    return pairingTests(in: drafts.map { Draft(entry: $1, found: $0) })
  }

  /// `FooTests` becomes the `tests` of `Foo` when its folder says all there is to say about it.
  private static func pairingTests(in drafts: [Draft]) -> [Draft] {
    var drafts = drafts
    var subjects: [[String]: Int] = [:]
    for (index, draft) in drafts.enumerated() {
      guard let target = draft.found?.target, target.type != .test else { continue }
      subjects[[target.project, target.name + "Tests"]] = index
    }
    var paired: Set<Int> = []
    for (index, tests) in drafts.enumerated() {
      guard let target = tests.found?.target, target.type == .test, tests.entry.sources == nil,
        tests.entry.exclude.isEmpty,
        let subject = subjects[[target.project, target.name]]
      else { continue }
      drafts[subject].entry.tests = tests.path
      drafts[subject].tests = tests.found
      paired.insert(index)
    }
    return drafts.indices.filter { !paired.contains($0) }.map { drafts[$0] }
  }
}
