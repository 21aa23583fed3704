import LintelFiles
import LintelManifest
import LintelSupport

/// Reads one pod: its own target, and one for each test spec and app spec.
struct PodReader: BuildReader {
  let index: FileIndex
  /// The lock file supplies the dependencies that a podspec computes.
  let lock: PodfileLock?

  func read(_ path: String) throws -> ReadResult {
    let specs = try Podspec.read(path, in: index)
    let pod = specs[0].name
    let locked = (lock?.pods ?? []).filter { $0.name == pod }
    let childNames = specs.dropFirst().map { pod + "/" + $0.name }
    var result = ReadResult()

    let mainLocked = locked.filter { !childNames.contains($0.fullName) }
    var main = try declaration(
      of: specs[0], named: pod, pod: pod, locked: mainLocked, noting: &result)
    main.keys = [.pod(pod)]
    result.targets.append(main)

    for (spec, fullName) in zip(specs.dropFirst(), childNames) {
      // These are the names that CocoaPods gives to the targets of a test spec and an app spec.
      let infix = spec.type != .test ? "-" : spec.isUITest ? "-UI-" : "-Unit-"
      let name = pod + infix + spec.name
      let childLocked = locked.filter { $0.fullName == fullName }
      var child = try declaration(
        of: spec, named: name, pod: pod, locked: childLocked, noting: &result)
      let ownPod = TargetReference(
        keys: [.pod(pod)],
        location: spec.location,
        isImplied: true)
      child.references.append(ownPod)
      if child.target.linking == .direct { child.target.linking = .transitive }
      result.targets.append(child)
    }
    return result
  }

  private func declaration(
    of spec: Podspec,
    named name: String,
    pod: String,
    locked: [PodfileLock.Pod],
    noting result: inout ReadResult
  ) throws -> TargetDeclaration {
    let path = spec.location.file
    let frameworkNames = spec.vendoredFrameworks.map(Path.stem)
    let vendored = frameworkNames.filter { !Glob.isPattern($0) }
    var target = BuildTarget(
      system: .cocoapods,
      name: name,
      moduleName: spec.moduleName,
      type: spec.isBinary ? .binary : spec.type,
      at: spec.location,
      project: path)
    // Resources may lie anywhere in the pod's folder.
    target.inputs = [path, Path.parent(of: path)].filter { !$0.isEmpty }
    if spec.isBinary { target.aliases = vendored } else { target.externals = vendored }
    try addFiles(of: spec, in: Path.parent(of: path), to: &target, noting: &result)
    if let computed = spec.computedDependencies, lock == nil {
      target.linking = .implicit
      result.note("these dependencies of \(pod) are computed, so its imports stand for them", at: computed)
    }
    let remotePods = Set(lock?.remotePods.map(\.name) ?? [])
    var references: [TargetReference] = []
    for dependency in spec.dependencies + locked.flatMap(\.dependencies) {
      let other = PodfileLock.rootName(of: dependency.text)
      guard other != pod else { continue }
      // Only the lock file can say that a pod is downloaded, and is not the module that has its name here.
      let reference = TargetReference(
        keys: [.pod(other)],
        location: dependency.location,
        fallback: remotePods.contains(other) ? .external(other) : .listed(other))
      references.append(reference)
    }
    return TargetDeclaration(target: target, references: references)
  }

  private func addFiles(
    of spec: Podspec,
    in folder: String,
    to target: inout BuildTarget,
    noting result: inout ReadResult
  ) throws {
    var files = try spec.sources.flatMap {
      try self.files(matching: $0, in: folder, isRecursive: false)
    }
    if let computed = spec.computedSources, spec.type == .library {
      files += try index.sourceFiles(at: folder).filter { file in
        let components = Path.components(of: Path.relative(file, to: folder) ?? "")
        return !components.dropLast().contains(where: Self.isTestOrExampleFolder)
      }
      result.note(
        "these sources of \(target.name) are computed, so all in \(Path.display(folder)) are taken, apart from tests and examples",
        at: computed)
    } else if let computed = spec.computedSources {
      result.note("these sources of \(target.name) are computed, so they are not taken for its own", at: computed)
    }
    let omitted = try spec.excludes.flatMap {
      try self.files(matching: $0, in: folder, isRecursive: true)
    }
    let omittedSet = Set(omitted)
    target.files = files.filter { BuildTarget.isSource($0) && !omittedSet.contains($0) }
    target.omitted = omitted
    if files.isEmpty, let first = spec.sources.first {
      target.missing = [Path.join(folder, first.text)]
    }
    target.sortFilesAndInferFolder()
  }

  private static func isTestOrExampleFolder(_ name: String) -> Bool {
    name.hasSuffix("Tests") || name.hasPrefix("Example") || name.hasPrefix("Demo")
  }

  /// As in CocoaPods, a folder among the sources stands for the files directly in it.
  private func files(
    matching pattern: Podspec.LocatedText,
    in folder: String,
    isRecursive: Bool
  ) throws -> [String] {
    let patterns = try Glob.alternatives(of: pattern.text, at: pattern.location)
    let matches = try patterns.flatMap {
      try index.expand($0, in: folder, entering: index.isSourceFolder)
    }
    return try matches.flatMap { path -> [String] in
      guard index.kind(at: path) == .folder else { return [path] }
      guard index.isSourceFolder(path) else { return [] }
      return try index.files(at: path) { isRecursive && index.isSourceFolder($0) }
    }
  }
}
