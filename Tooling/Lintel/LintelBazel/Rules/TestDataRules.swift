import LintelFiles
import LintelManifest
import LintelSupport

/// The files that tests read as they run. Bazel gives a test nothing that it does not declare.
struct TestDataRules: Sendable {
  private let layout: BazelLayout
  /// For each file or folder, the packages of the tests that read it.
  private var readers: [String: [String]] = [:]
  /// The files and folders that each test reads, by its package.
  private var paths: [String: [String]] = [:]

  init(_ layout: BazelLayout) throws {
    self.layout = layout
    for target in layout.targets where target.scope.isTest {
      let declared = target.module.bazel?.testData ?? []
      for place in declared.flatMap(expandingPattern) {
        try requireReadable(place, by: target.module)
        readers[place.path, default: []].append(target.package)
        paths[target.package, default: []].append(place.path)
      }
    }
  }

  /// The labels for a test's `data`.
  func labels(for target: ExportedTarget) -> [String] {
    paths[target.package, default: []].map { path in
      let package = layout.package(holding: path)
      guard package != target.package else { return ":" + name(of: path) }
      return LabelText.label(name(of: path), in: package)
    }
  }

  /// A `filegroup` for each file or folder, in the package that holds it.
  var calls: [RuleCall] {
    readers.sorted(on: \.key).map { path, packages in
      let package = layout.package(holding: path)
      let inner = Path.relative(path, to: package) ?? path
      var call = RuleCall(.builtIn("filegroup"), name: name(of: path), in: package)
      let isFolder = layout.index.kind(at: path) == .folder
      call.attributes["srcs"] =
        isFolder ? .glob([Path.join(inner, "**")], exclude: []) : .list([inner])
      let otherPackages = packages.filter { $0 != package }
      call.set("visibility", to: otherPackages.map(LabelText.access))
      return call
    }
  }

  /// The paths that a pattern matches. A plain path stays as it is, and so does a pattern that matches nothing.
  private func expandingPattern(_ place: DeclaredPath) -> [DeclaredPath] {
    let isPattern = Glob.isPattern(place.path) && layout.index.kind(at: place.path) == nil
    guard isPattern else { return [place] }
    let matches = layout.index.paths(named: Glob(Path.name(of: place.path)).matches)
      .filter(Glob(place.path).matches)
    guard !matches.isEmpty else { return [place] }
    return matches.map { DeclaredPath(path: $0, location: place.location) }
  }

  private func name(of path: String) -> String {
    let inner = Path.relative(path, to: layout.package(holding: path)) ?? path
    return inner.isEmpty ? "files" : inner + "_files"
  }

  private func requireReadable(_ place: DeclaredPath, by module: Module) throws {
    let path = place.path
    let refusal = { (reason: String, remedy: String) in
      Failure(
        "the tests of \(module.name) read \(Path.display(path)), \(reason)",
        remedy: remedy,
        at: place.location)
    }
    guard layout.index.kind(at: path) != nil, try !layout.files(at: path).isEmpty else {
      throw refusal("which is empty or not there", "Give the path of a file or folder, from the root.")
    }
    let boundaries = layout.packages.union(layout.ignoredFolders)
    let innerBoundaries = boundaries.filter { $0 != path && Path.isInside($0, path) }
    if let inner = innerBoundaries.min() {
      throw refusal("but one target cannot also hold \(inner)", "List the files and folders inside it that they need.")
    }
    let package = layout.package(holding: path)
    guard !layout.isIgnored(path), !layout.handWrittenPackages.contains(package) else {
      throw refusal("which is in no package that lintel writes", "Move it, or write the tests' target by hand.")
    }
  }
}
