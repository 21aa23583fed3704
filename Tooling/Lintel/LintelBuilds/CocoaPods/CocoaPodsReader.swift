import LintelFiles
import LintelManifest
import LintelSupport

/// Reads the development pods of a Podfile, which are those with a local path, or one podspec.
struct CocoaPodsReader: BuildReader {
  private typealias LocalPod = (name: String, path: String, location: Location)

  let index: FileIndex

  func read(_ path: String) throws -> Reading {
    if Path.name(of: path).contains(".podspec") { return try PodReader(index: index, lock: nil).read(path) }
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
      reading.add(try PodReader(index: index, lock: lock).read(podspec))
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
