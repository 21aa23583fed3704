import LintelFiles
import LintelManifest
import LintelSupport

/// Reads the development pods of a Podfile, which are those with a local path, or one podspec.
struct CocoaPodsReader: BuildReader {
  private typealias LocalPod = (name: String, path: String, location: Location)

  let index: FileIndex

  func read(_ path: String) throws -> Reading {
    if Path.name(of: path).contains(".podspec") { return try readPod(at: path, lock: nil) }
    let folder = Path.parent(of: path)
    let podfile = path.hasSuffix(".lock") ? String(path.dropLast(5)) : path
    let text = index.kind(at: podfile) == nil ? "" : try index.buildText(of: podfile)
    let lock = try index.existing(podfile + ".lock").map { try PodfileLock(at: $0, in: index) }
    var reading = Reading()
    var seen: Set<String> = []
    for pod in try lock?.paths ?? localPods(in: text, of: podfile, noting: &reading)
    where seen.insert(pod.name).inserted {
      // A pod from node_modules or from outside the repository is not the team's code.
      guard let place = index.path(pod.path, from: folder), !index.isVendored(Path.join(place, pod.name)),
        !index.isExcluded(place)
      else { continue }
      let candidates =
        place.contains(".podspec") ? [place] : [".podspec", ".podspec.json"].map { Path.join(place, pod.name + $0) }
      guard let podspec = candidates.compactMap(index.existing).first else {
        // It stays a module, so that the check can say that it is empty.
        var target = BuildTarget(system: .cocoapods, name: pod.name, type: .library, at: pod.location, project: place)
        target.folder = place
        target.missing = [candidates[0]]
        reading.targets.append(TargetDeclaration(target: target, keys: [.pod(pod.name)]))
        continue
      }
      reading.add(try readPod(at: podspec, lock: lock))
    }
    return reading
  }

  /// The lines `pod 'Name', :path => 'Folder'`, wherever they stand.
  private func localPods(in text: String, of podfile: String, noting reading: inout Reading) throws -> [LocalPod] {
    var values = RubyValues()
    var pods: [LocalPod] = []
    for statement in try RubyLexer.statements(of: text, file: podfile) {
      if statement.count > 2, statement[1].isSymbol("=") {
        values.variables[statement[0].text] = values.texts(of: statement[2...])
      }
      guard let call = statement.firstIndex(where: { $0.isWord("pod") }) else { continue }
      let arguments = RubyValues.arguments(in: statement[(call + 1)...])
      guard let option = arguments.first(where: { $0.prefix(2).map(\.text) == ["path", "=>"] }) else { continue }
      guard let name = values.texts(of: arguments[0])?.first, let path = values.texts(of: option.dropFirst(2))?.first
      else {
        reading.note(
          "this pod is computed, so it is not read. Run 'pod install', and commit Podfile.lock",
          at: statement[call].location)
        continue
      }
      pods.append((PodfileLock.rootName(of: name), path, statement[call].location))
    }
    return pods
  }

  private func readPod(at path: String, lock: PodfileLock?) throws -> Reading {
    let specs = try Podspec.read(path, in: index)
    let pod = specs[0].name
    let childNames = Set(specs.dropFirst().map { pod + "/" + $0.name })
    var reading = Reading()
    for (position, spec) in specs.enumerated() {
      // These are the names that CocoaPods gives to the targets of a test spec and an app spec.
      let infix = spec.type == .test ? (spec.isUITest ? "-UI-" : "-Unit-") : "-"
      let isBinary =
        position == 0 && spec.sources.isEmpty && spec.computedSources == nil && !spec.vendoredFrameworks.isEmpty
      var target = BuildTarget(
        system: .cocoapods, name: position == 0 ? pod : pod + infix + spec.name, moduleName: spec.moduleName,
        type: isBinary ? .binary : spec.type, at: spec.location, project: path)
      target.inputs = [path]
      if isBinary {
        target.aliases = spec.vendoredFrameworks.map(Path.stem).filter { !Glob.isPattern($0) }
      } else {
        target.externals = spec.vendoredFrameworks.map(Path.stem)
      }
      try addFiles(of: spec, in: Path.parent(of: path), to: &target, noting: &reading)
      if let computed = spec.computedDependencies, lock == nil {
        target.linking = .implicit
        reading.note("these dependencies of \(pod) are computed, so its imports stand for them", at: computed)
      }
      let locked = (lock?.pods ?? []).filter {
        position == 0 ? $0.name == pod && !childNames.contains($0.fullName) : $0.fullName == pod + "/" + spec.name
      }
      var references = (spec.dependencies + locked.flatMap(\.dependencies)).compactMap {
        dependency -> TargetDeclaration.Reference? in
        let name = PodfileLock.rootName(of: dependency.text)
        return name == pod
          ? nil
          : TargetDeclaration.Reference(keys: [.pod(name)], location: dependency.location, fallback: .external(name))
      }
      if position > 0 {
        references.append(TargetDeclaration.Reference(keys: [.pod(pod)], location: spec.location, isImplied: true))
        target.linking = target.linking == .direct ? .transitive : target.linking
      }
      reading.targets.append(
        TargetDeclaration(target: target, keys: position == 0 ? [.pod(pod)] : [], references: references))
    }
    return reading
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

extension FileIndex {
  /// The name of each pod that a Podfile plainly asks for, and that is downloaded.
  package func podNames(in podfile: String) throws -> [String] {
    try buildText(of: podfile).lines.map(\.trimmed).filter { $0.hasPrefix("pod ") && !$0.contains("path") }.compactMap {
      line in
      line.split { $0 == "'" || $0 == "\"" }.dropFirst().first.map { PodfileLock.rootName(of: String($0)) }
    }
  }
}
