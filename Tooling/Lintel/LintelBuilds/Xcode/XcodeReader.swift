import LintelFiles
import LintelManifest
import LintelSupport

/// Reads an Xcode project, or the list of projects in a workspace.
struct XcodeReader: BuildReader {
  /// Fewer targets than this are read on one core.
  private static let parallelTargets: Int = 8

  let index: FileIndex

  func read(_ path: String) throws -> ReadResult {
    if path.hasSuffix(".xcworkspace") { return try readWorkspace(at: path) }
    let namesFile = ProjectFile.Format(rawValue: Path.name(of: path)) != nil
    let bundle = namesFile ? Path.parent(of: path) : path
    guard let file = try ProjectFile(in: bundle, index: index) else { return ReadResult() }
    return try file.read(in: index) { document in
      switch file.format {
      case .propertyList:
        let project = try XcodeProject(document, at: bundle, in: index)
        let reader = XcodeTargetReader(project: project, index: index)
        let targets = try project.targetIDs.parallelMap(minimum: Self.parallelTargets, reader.read)
        return try result(of: targets, referringTo: project.referencedProjects)
      case .json:
        let project = try JSONProject(document, at: bundle, in: index)
        let targets = try project.targets.parallelMap(minimum: Self.parallelTargets, project.read)
        return try result(of: targets, referringTo: project.tree.referencedProjects)
      }
    }
  }

  private func result(
    of targets: [ReadResult],
    referringTo projects: [(path: String, location: Location)]
  ) throws -> ReadResult {
    var result = ReadResult()
    for target in targets { result.add(target) }
    for (path, location) in projects { try refer(to: path, at: location, in: &result) }
    return result
  }

  private func readWorkspace(at path: String) throws -> ReadResult {
    let file = Path.join(path, "contents.xcworkspacedata")
    guard index.kind(at: file) != nil else { return ReadResult() }
    var result = ReadResult()
    let members = try XcodeWorkspace.files(in: index.buildText(of: file), of: file)
    let folder = Path.parent(of: path)
    for (location, written) in members where written.hasSuffix(".xcodeproj") {
      guard let project = index.path(written, from: folder) else { continue }
      try refer(to: project, at: location, in: &result)
    }
    return result
  }

  private func refer(
    to project: String,
    at location: Location,
    in result: inout ReadResult
  ) throws {
    let found = index.existing(project) ?? project
    guard !index.isVendored(found), !index.isExcluded(found) else { return }
    if try ProjectFile(in: found, index: index) != nil {
      return result.references.append(BuildSource(system: .xcode, path: found))
    }
    guard Path.name(of: project) != "Pods.xcodeproj" else { return }
    result.note("the project \(project) is not there, so its targets are not read", at: location)
  }
}
