import LintelManifest
import LintelSources
import LintelSupport

/// Tests that one CI job runs.
package struct Shard: Sendable {
  /// The modules whose tests it runs.
  package private(set) var modules: [Module] = []
  /// How many files those modules and their tests have, which stands in for the time they take.
  package private(set) var weight: Int = 0

  /// Divides the tests among at most `count` shards of about equal weight. No shard is empty.
  package static func divide(_ modules: [Module], into count: Int, on graph: ModuleGraph) -> [Shard] {
    let weight = { (module: Module) in
      let scanned = graph.compiled(by: module)
      return max(scanned.testFileCount + scanned.sourceFileCount, 1)
    }
    var shards = [Shard](repeating: Shard(), count: min(count, modules.count))
    for module in modules.sorted(on: { -weight($0) }) {
      let lightest = shards.indices.min { shards[$0].weight < shards[$1].weight }
      guard let lightest else { break }
      shards[lightest].modules.append(module)
      shards[lightest].weight += weight(module)
    }
    return shards
  }
}

extension Module {
  /// The name of the target that holds its tests.
  package var testTarget: String { type == .test ? build?.name ?? targetName : testTargetName }
}

extension [Module] {
  /// A value for `swift test --filter` that selects these modules' tests and no others.
  package var testFilter: String {
    // A hand-written package may name a test target after its folder.
    let folders = compactMap { $0.tests.map { Path.name(of: $0.path) } }.filter {
      $0.hasSuffix("Tests") && $0 != "Tests"
    }
    let names = Set((map(\.testTarget) + folders).map(Module.importName)).sorted()
    // An empty filter would select every test.
    return names.isEmpty ? "^$" : "^(\(names.joined(separator: "|")))\\."
  }
}
