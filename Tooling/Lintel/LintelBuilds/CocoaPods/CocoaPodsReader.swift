import LintelFiles
import LintelManifest
import LintelSupport

/// Reads the development pods of a Podfile, which are those with a local path, or one podspec.
struct CocoaPodsReader: BuildReader {
  typealias LocalPod = (name: String, path: String, location: Location)

  let index: FileIndex

  func read(_ path: String) throws -> ReadResult {
    if Path.name(of: path).contains(".podspec") {
      return try PodReader(index: index, lock: nil).read(path)
    }
    let folder = Path.parent(of: path)
    let podfile = path.hasSuffix(".lock") ? String(path.dropLast(5)) : path
    let text = index.kind(at: podfile) == nil ? "" : try index.buildText(of: podfile)
    let lockFile = index.existing(podfile + ".lock")
    let lock = try lockFile.map { try PodfileLock(at: $0, in: index) }
    var result = ReadResult()
    var seen: Set<String> = []
    let pods = try lock?.paths ?? localPods(in: text, of: podfile, noting: &result)
    for pod in pods where seen.insert(pod.name).inserted {
      // A pod from node_modules or from outside the repository is not the team's code.
      guard let podPath = index.path(pod.path, from: folder) else { continue }
      let isVendored = index.isVendored(Path.join(podPath, pod.name))
      guard !isVendored, !index.isExcluded(podPath) else { continue }
      let candidates = podspecPaths(ofPod: pod.name, at: podPath)
      guard let podspec = candidates.compactMap(index.existing).first else {
        // It stays a module, so that the check can say that it is empty.
        var target = BuildTarget(
          system: .cocoapods,
          name: pod.name,
          type: .library,
          at: pod.location,
          project: podPath)
        target.folder = podPath
        target.missing = [candidates[0]]
        result.targets.append(TargetDeclaration(target: target, keys: [.pod(pod.name)]))
        continue
      }
      result.add(try PodReader(index: index, lock: lock).read(podspec))
    }
    return result
  }

  private func podspecPaths(ofPod name: String, at path: String) -> [String] {
    if path.contains(".podspec") { return [path] }
    return [".podspec", ".podspec.json"].map { Path.join(path, name + $0) }
  }

  /// The lines `pod 'Name', :path => 'Folder'`, wherever they stand.
  func localPods(
    in text: String,
    of podfile: String,
    noting result: inout ReadResult
  ) throws -> [LocalPod] {
    var values = RubyValues()
    var pods: [LocalPod] = []
    for statement in try RubyLexer.statements(of: text, file: podfile) {
      if statement.count > 2, statement[1].isSymbol("=") {
        values.variables[statement[0].text] = values.texts(of: statement[2...])
      }
      guard let call = statement.firstIndex(where: { $0.isWord("pod") }) else { continue }
      let arguments = RubyValues.arguments(in: statement[(call + 1)...])
      let option = arguments.first { $0.prefix(2).map(\.text) == ["path", "=>"] }
      guard let option else { continue }
      guard let name = values.texts(of: arguments[0])?.first,
        let path = values.texts(of: option.dropFirst(2))?.first
      else {
        result.note(
          "this pod is computed, so it is not read. Run 'pod install', and commit Podfile.lock",
          at: statement[call].location)
        continue
      }
      pods.append((PodfileLock.rootName(of: name), path, statement[call].location))
    }
    return pods
  }
}

extension FileIndex {
  /// The names of the remote pods that a Podfile lists on lines of their own.
  package func podNames(in podfile: String) throws -> [String] {
    let lines = try buildText(of: podfile).lines.map(\.trimmed)
    let remotePodLines = lines.filter { $0.hasPrefix("pod ") && !$0.contains("path") }
    return remotePodLines.compactMap { line in
      let quoted = line.split { $0 == "'" || $0 == "\"" }.dropFirst().first
      return quoted.map { PodfileLock.rootName(of: String($0)) }
    }
  }
}
