import LintelFiles
import LintelManifest
import LintelSupport

/// Reads the BUILD files below a folder, without running Bazel.
struct BazelReader: BuildReader {
  let index: FileIndex

  func read(_ path: String) throws -> Reading {
    let workspace = try BazelWorkspace(
      folder: index.kind(at: path) == .folder ? path : Path.parent(of: path), index: index)
    let packages = try workspace.buildFiles.parallelMap { try workspace.calls(in: $0) }
    let rules = BazelRules(packages.joined(), in: workspace)
    var reading = Reading()
    for found in try packages.parallelMap(minimum: 16, rules.targets(ofPackage:)) { reading.add(found) }
    markBundledLibraries(in: &reading.targets, rules: rules)
    return reading
  }

  /// The code of an app or a test is a plain library, which a bundle rule lists and nothing else depends on.
  private func markBundledLibraries(in targets: inout [TargetDeclaration], rules: BazelRules) {
    var bundles: [TargetKey: (call: StarlarkCall, type: ModuleType)] = [:]
    for bundle in rules.bundles {
      for reference in rules.references(in: bundle.call).references {
        // What a framework brings into an app is not the app's own code.
        guard let key = reference.keys.first, !reference.isImplied else { continue }
        bundles[key] = bundle
      }
    }
    var users: [TargetKey: [Int]] = [:]
    for (index, target) in targets.enumerated() where !bundles.isEmpty {
      for key in target.references.compactMap(\.keys.first) where bundles[key] != nil {
        users[key, default: []].append(index)
      }
    }
    // Tests first, since the tests of an app do not make it a library.
    for type in [ModuleType.test, .executable] {
      for index in targets.indices {
        guard let key = targets[index].keys.first, let bundle = bundles[key], bundle.type == type else { continue }
        let isLeaf = users[key, default: []].allSatisfy { type == .executable && targets[$0].target.type == .test }
        // A test bundle may list the library that it tests beside its own.
        let isTestCode = targets[index].target.isTestOnly || targets[index].target.name.lowercased().contains("test")
        guard isLeaf, targets[index].target.type == .library, type == .executable || isTestCode else { continue }
        targets[index].target.type = type
        // An app lists libraries in order to link them, whether or not it imports them.
        if targets[index].target.linking == .direct { targets[index].target.linking = .transitive }
        guard type == .test else { continue }
        targets[index].target.name = bundle.call.name ?? targets[index].target.name
        targets[index].target.inputs.append(bundle.call.location.file)
        targets[index].references += rules.hosts(of: bundle.call)
      }
    }
  }
}
