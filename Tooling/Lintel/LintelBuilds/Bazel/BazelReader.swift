import LintelFiles
import LintelManifest
import LintelSupport

/// Reads the BUILD files below a folder, without running Bazel.
struct BazelReader: BuildReader {
  let index: FileIndex

  func read(_ path: String) throws -> ReadResult {
    let folder = index.kind(at: path) == .folder ? path : Path.parent(of: path)
    let workspace = try BazelWorkspace(folder: folder, index: index)
    let packages = try workspace.buildFiles.parallelMap(workspace.calls(in:))
    let rules = BazelRules(packages.joined(), in: workspace)
    let results = try packages.parallelMap(minimum: 16, rules.targets(ofPackage:))
    var result = ReadResult()
    for found in results { result.add(found) }
    markBundledLibraries(in: &result.targets, rules: rules)
    return result
  }

  /// Marks the libraries that are really apps or tests: those that a bundle rule lists, and nothing else depends on.
  private func markBundledLibraries(
    in targets: inout [TargetDeclaration],
    rules: BazelRules
  ) {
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
      let keys = target.references.compactMap(\.keys.first)
      for key in keys where bundles[key] != nil {
        users[key, default: []].append(index)
      }
    }
    // Tests first, since the tests of an app do not make it a library.
    for type in [ModuleType.test, .executable] {
      for index in targets.indices {
        guard let key = targets[index].keys.first, let bundle = bundles[key] else { continue }
        let target = targets[index].target
        guard bundle.type == type, target.type == .library else { continue }
        let isApp = type == .executable
        let isLeaf = users[key, default: []].allSatisfy {
          isApp && targets[$0].target.type == .test
        }
        // A test bundle may list the library that it tests beside its own.
        let isTestCode = target.isTestOnly || target.name.lowercased().contains("test")
        guard isLeaf, isApp || isTestCode else { continue }
        targets[index].target.type = type
        // The bundle has no sources, so this adds only its resources.
        _ = rules.addFiles(of: bundle.call, to: &targets[index].target)
        // An app lists libraries in order to link them, whether or not it imports them.
        if target.linking == .direct { targets[index].target.linking = .transitive }
        guard type == .test else { continue }
        targets[index].target.name = bundle.call.name ?? targets[index].target.name
        targets[index].target.inputs.append(bundle.call.location.file)
        targets[index].references += rules.hosts(of: bundle.call)
      }
    }
  }
}
