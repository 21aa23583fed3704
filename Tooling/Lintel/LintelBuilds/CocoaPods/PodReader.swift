import LintelFiles
import LintelManifest
import LintelSupport

/// Reads one pod: its own target, and one for each test spec and app spec.
struct PodReader: BuildReader {
  let index: FileIndex
  /// The lock file supplies the dependencies that a podspec computes.
  let lock: PodfileLock?

  func read(_ path: String) throws -> ReadResult {
    let targets = try PodTarget.all(in: Podspec.read(path, in: index))
    let pod = targets[0].pod
    let locked = (lock?.pods ?? []).filter { $0.name == pod }
    let childNames = targets.dropFirst().map(\.fullName)
    var result = ReadResult()

    let mainLocked = locked.filter { !childNames.contains($0.fullName) }
    var main = try declaration(of: targets[0], locked: mainLocked, noting: &result)
    main.keys = [.pod(pod)]
    result.targets.append(main)

    for target in targets.dropFirst() {
      let childLocked = locked.filter { $0.fullName == target.fullName }
      var child = try declaration(of: target, locked: childLocked, noting: &result)
      let ownPod = TargetReference(
        keys: [.pod(pod)],
        location: target.location,
        isImplied: true)
      child.references.append(ownPod)
      if child.target.linking == .direct { child.target.linking = .transitive }
      result.targets.append(child)
    }
    return result
  }

  private func declaration(
    of podTarget: PodTarget,
    locked: [PodfileLock.Pod],
    noting result: inout ReadResult
  ) throws -> TargetDeclaration {
    let pod = podTarget.pod
    let path = podTarget.location.file
    let frameworkNames = podTarget.vendoredFrameworks.map(Path.stem)
    let vendored = frameworkNames.filter { !Glob.isPattern($0) }
    var target = BuildTarget(
      system: .cocoapods,
      name: podTarget.name,
      moduleName: podTarget.moduleName,
      type: podTarget.isBinary ? .binary : podTarget.type,
      at: podTarget.location,
      project: path)
    // Resources may lie anywhere in the pod's folder.
    target.inputs = [path, Path.parent(of: path)].filter { !$0.isEmpty }
    if podTarget.isBinary { target.aliases = vendored } else { target.externals = vendored }
    try addFiles(of: podTarget.specs, in: Path.parent(of: path), to: &target, noting: &result)
    if let computed = podTarget.specs.compactMap(\.computedDependencies).last, lock == nil {
      target.linking = .implicit
      result.note("these dependencies of \(pod) are computed, so its imports stand for them", at: computed)
    }
    let remotePods = Set(lock?.remotePods.map(\.name) ?? [])
    var references: [TargetReference] = []
    for dependency in podTarget.specs.flatMap(\.dependencies) + locked.flatMap(\.dependencies) {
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
    of specs: [Podspec],
    in folder: String,
    to target: inout BuildTarget,
    noting result: inout ReadResult
  ) throws {
    let selections = try specs.map(PodFolder(path: folder, index: index).selection)
    let compiled = selections.flatMap(\.compiled)
    let matched = selections.flatMap(\.matched)
    target.files = compiled.filter(BuildTarget.isSource)
    let named = Set(matched + selections.flatMap(\.excluded))
    target.omitted = named.subtracting(compiled).sorted()
    let patterns = specs.flatMap(\.sources)
    if let first = patterns.compactMap(\.text).first, matched.allSatisfy(Files.isLitter) {
      target.missing = [Path.join(folder, first)]
    }
    target.sortFilesAndInferFolder()

    guard let computed = patterns.last(where: { $0.text == nil }) else { return }
    let guess = "all in \(Path.display(folder)) are taken, apart from tests and examples"
    let outcome = specs[0].type == .library ? guess : "they are not taken for its own"
    result.note("these sources of \(target.name) are computed, so \(outcome)", at: computed.location)
  }
}
