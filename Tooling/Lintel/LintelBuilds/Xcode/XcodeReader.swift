import LintelFiles
import LintelManifest
import LintelSupport

/// Reads an Xcode project, or the list of projects in a workspace.
struct XcodeReader: BuildReader {
  let index: FileIndex

  func read(_ path: String) throws -> ReadResult {
    if path.hasSuffix(".xcworkspace") { return try readWorkspace(at: path) }
    let bundle = path.hasSuffix(".pbxproj") ? Path.parent(of: path) : path
    // Switching branches can leave a project's folder behind, with only a user's settings in it.
    let file = Path.join(bundle, "project.pbxproj")
    guard index.kind(at: file) != nil else { return ReadResult() }
    return try PropertyList.read(index.bytes(of: file), file: file) {
      try read(XcodeProject($0, at: bundle, in: index))
    }
  }

  private func read(_ project: XcodeProject) throws -> ReadResult {
    let reader = XcodeTargetReader(project: project, index: index)
    var result = ReadResult()
    let targetIDs = project.root["targets"]?.elements ?? []
    for found in try targetIDs.parallelMap(minimum: 16, reader.read) {
      result.add(found)
    }
    for reference in project.root["projectReferences"]?.elements ?? [] {
      guard let file = project.object(reference["ProjectRef"]) else { continue }
      guard let path = project.path(of: file) else { continue }
      refer(to: path, at: file.location, in: &result)
    }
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
      refer(to: project, at: location, in: &result)
    }
    return result
  }

  private func refer(
    to project: String,
    at location: Location,
    in result: inout ReadResult
  ) {
    if let found = index.existing(project) {
      return result.references.append(BuildSource(system: .xcode, path: found))
    }
    let isOutOfScope = index.isVendored(project) || index.isExcluded(project)
    guard !isOutOfScope, Path.name(of: project) != "Pods.xcodeproj" else { return }
    result.note("the project \(project) is not there, so its targets are not read", at: location)
  }
}
