import LintelFiles
import LintelManifest
import LintelSupport

/// Reads one pod: its own target, and one for each test spec and app spec.
struct PodReader: BuildReader {
  let index: FileIndex
  /// It has the dependencies that a podspec computes.
  let lock: PodfileLock?

  func read(_ path: String) throws -> Reading {
    let specs = try Podspec.read(path, in: index)
    let pod = specs[0].name
    let locked = (lock?.pods ?? []).filter { $0.name == pod }
    let childNames = specs.dropFirst().map { pod + "/" + $0.name }
    var reading = Reading()

    var main = try declaration(
      of: specs[0], named: pod, pod: pod, locked: locked.filter { !childNames.contains($0.fullName) }, noting: &reading)
    main.keys = [.pod(pod)]
    reading.targets.append(main)

    for (spec, fullName) in zip(specs.dropFirst(), childNames) {
      // These are the names that CocoaPods gives to the targets of a test spec and an app spec.
      let infix = spec.type != .test ? "-" : spec.isUITest ? "-UI-" : "-Unit-"
      var child = try declaration(
        of: spec, named: pod + infix + spec.name, pod: pod, locked: locked.filter { $0.fullName == fullName },
        noting: &reading)
      child.references.append(TargetReference(keys: [.pod(pod)], location: spec.location, isImplied: true))
      if child.target.linking == .direct { child.target.linking = .transitive }
      reading.targets.append(child)
    }
    return reading
  }

  private func declaration(
    of spec: Podspec, named name: String, pod: String, locked: [PodfileLock.Pod], noting reading: inout Reading
  ) throws -> TargetDeclaration {
    let path = spec.location.file
    let vendored = spec.vendoredFrameworks.map(Path.stem).filter { !Glob.isPattern($0) }
    var target = BuildTarget(
      system: .cocoapods, name: name, moduleName: spec.moduleName, type: spec.isBinary ? .binary : spec.type,
      at: spec.location, project: path)
    // Resources may lie anywhere in the pod's folder.
    target.inputs = [path, Path.parent(of: path)].filter { !$0.isEmpty }
    if spec.isBinary { target.aliases = vendored } else { target.externals = vendored }
    try addFiles(of: spec, in: Path.parent(of: path), to: &target, noting: &reading)
    if let computed = spec.computedDependencies, lock == nil {
      target.linking = .implicit
      reading.note("these dependencies of \(pod) are computed, so its imports stand for them", at: computed)
    }
    let remotePods = Set(lock?.remotePods.map(\.name) ?? [])
    var references: [TargetReference] = []
    for dependency in spec.dependencies + locked.flatMap(\.dependencies) {
      let other = PodfileLock.rootName(of: dependency.text)
      guard other != pod else { continue }
      // Only the lock file can say that a pod is downloaded, and is not the module that has its name here.
      let fallback: TargetReference.Fallback = remotePods.contains(other) ? .external(other) : .listed(other)
      references.append(TargetReference(keys: [.pod(other)], location: dependency.location, fallback: fallback))
    }
    return TargetDeclaration(target: target, references: references)
  }

  private func addFiles(
    of spec: Podspec, in folder: String, to target: inout BuildTarget, noting reading: inout Reading
  ) throws {
    var files = try spec.sources.flatMap { try self.files(matching: $0, in: folder, isRecursive: false) }
    if let computed = spec.computedSources, spec.type == .library {
      let isApart = { (name: String) in name.hasSuffix("Tests") || name.hasPrefix("Example") || name.hasPrefix("Demo") }
      files += try index.sourceFiles(at: folder).filter {
        !Path.components(of: Path.relative($0, to: folder) ?? "").dropLast().contains(where: isApart)
      }
      reading.note(
        "these sources of \(target.name) are computed, so all in \(Path.display(folder)) are taken, apart from tests and examples",
        at: computed)
    } else if let computed = spec.computedSources {
      reading.note("these sources of \(target.name) are computed, so they are not taken for its own", at: computed)
    }
    let omitted = try spec.excludes.flatMap { try self.files(matching: $0, in: folder, isRecursive: true) }
    let omittedSet = Set(omitted)
    target.files = files.filter { BuildTarget.isSource($0) && !omittedSet.contains($0) }
    target.omitted = omitted
    if files.isEmpty, let first = spec.sources.first { target.missing = [Path.join(folder, first.text)] }
    target.settleFolder()
  }

  /// As in CocoaPods, a folder among the sources stands for the files directly in it.
  private func files(matching pattern: Podspec.Written, in folder: String, isRecursive: Bool) throws -> [String] {
    try Glob.alternatives(of: pattern.text, at: pattern.location).flatMap { alternative in
      try index.expand(alternative, in: folder, entering: index.isSourceFolder).flatMap { path -> [String] in
        guard index.kind(at: path) == .folder else { return [path] }
        return index.isSourceFolder(path) ? try index.files(at: path) { isRecursive && index.isSourceFolder($0) } : []
      }
    }
  }
}
