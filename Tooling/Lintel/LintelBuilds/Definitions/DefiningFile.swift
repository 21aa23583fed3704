import LintelFiles
import LintelManifest
import LintelSupport

/// A build file, with the modules and tests that it defines.
package struct DefiningFile: Sendable {
  /// What a change to the file, or to one that it includes, comes to.
  package struct Comparison {
    package let paths: [String]
    package let changedScopes: [SourceScope]
  }

  let source: BuildSource
  package let scopes: [SourceScope]

  /// - Parameter packageManifests: A listed module is defined by the nearest of these above it.
  package static func all(
    in manifest: Manifest,
    packageManifests: [String]
  ) -> [DefiningFile] {
    let manifestsByFolder = Dictionary(grouping: packageManifests, by: Path.parent)
    var scopes: [BuildSource: [SourceScope]] = [:]
    for module in manifest.targets {
      let tests = module.tests.map { _ in SourceScope(module, isTestFolder: true) }
      for source in sources(of: module, manifestsByFolder: manifestsByFolder) {
        scopes[source, default: []] += [SourceScope(module), tests].compactMap { $0 }
      }
    }
    return scopes.map { DefiningFile(source: $0, scopes: $1) }.sorted(on: \.source.path)
  }

  private static func sources(
    of module: Module,
    manifestsByFolder: [String: [String]]
  ) -> [BuildSource] {
    guard let build = module.build else {
      let folders = Path.ancestors(of: module.path)
      let nearest = folders.lazy.compactMap { manifestsByFolder[$0] }.first
      return (nearest ?? []).map { BuildSource(system: .swiftpm, path: $0) }
    }
    // The first input of a target is the spec or the graph that it was read from.
    let paths: [String] =
      switch build.system {
      case .xcode, .bazel: [build.location.file]
      case .cocoapods: build.location.file.contains(".podspec") ? [build.location.file] : []
      case .swiftpm: [build.location.file] + manifestsByFolder[build.project, default: []]
      case .xcodegen: Array(build.inputs.prefix(1))
      case .tuist: build.inputs.prefix(1) + [build.location.file]
      case .folders: []
      }
    return paths.unique().map { BuildSource(system: build.system, path: $0) }
  }

  /// Compares the file with an earlier version. It is nil if the file has not changed, or if the change cannot be
  /// narrowed down to some of its targets.
  ///
  /// - Parameter earlierContent: What a changed file held before, or nil if it is new.
  package func compare(
    after changes: Set<String>,
    in index: FileIndex,
    earlierContent: (String) throws -> [UInt8]?
  ) throws -> Comparison? {
    let includes = source.system == .xcodegen ? scopes.first?.module.build?.inputs ?? [] : []
    guard !changes.isDisjoint(with: [source.path] + includes) else { return nil }
    guard let current = try? BuildDefinitions(of: source, in: index) else { return nil }
    let paths = current.files.filter(changes.contains)
    var earlierFiles: [(path: String, bytes: [UInt8])] = []
    for path in paths {
      let bytes = try earlierContent(path)
      if bytes == nil, path == source.path { return nil }
      earlierFiles.append((path, bytes ?? []))
    }
    guard let earlier = try? BuildDefinitions(of: source, in: index.adding(earlierFiles)),
      let names = current.targets(changedSince: earlier)
    else { return nil }
    let changed = names.sorted().map(scopes(definedAs:))
    // A target that is no module, such as a Bazel rule that generates code, may be used by any of the others.
    guard !changed.contains(where: \.isEmpty) else { return nil }
    return Comparison(paths: paths, changedScopes: changed.flatMap { $0 })
  }

  /// The modules and tests that the file's target of this name stands for.
  func scopes(definedAs name: String) -> [SourceScope] {
    let named = scopes.filter { scope in
      let module = scope.module
      if scope.isTestFolder { return module.testTargetName == name }
      guard let build = module.build else { return module.targetName == name }
      // The target of a test spec is called like `Pay-Unit-Tests`.
      return build.system == .cocoapods ? build.name.hasSuffix("-" + name) : build.name == name
    }
    guard source.system == .bazel else { return named }
    // One macro may stand for a module and its tests.
    let calls = named.map(\.module.buildFile)
    return scopes.filter { calls.contains($0.module.buildFile) }
  }
}
