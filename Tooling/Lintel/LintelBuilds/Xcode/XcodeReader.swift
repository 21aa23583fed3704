import LintelFiles
import LintelManifest
import LintelSupport

/// Reads an Xcode project, or the list of projects in a workspace.
struct XcodeReader: BuildReader {
  let index: FileIndex

  func read(_ path: String) throws -> Reading {
    if path.hasSuffix(".xcworkspace") { return try readWorkspace(at: path) }
    let bundle = path.hasSuffix(".pbxproj") ? Path.parent(of: path) : path
    // Switching branches can leave a project's folder behind, with only a user's settings in it.
    let file = Path.join(bundle, "project.pbxproj")
    guard index.kind(at: file) != nil else { return Reading() }
    return try PropertyList.read(index.bytes(of: file), file: file) {
      try read(XcodeProject($0, at: bundle, in: index))
    }
  }

  private func read(_ project: XcodeProject) throws -> Reading {
    let reader = XcodeTargetReader(project: project, index: index)
    var reading = Reading()
    for found in try (project.root["targets"]?.elements ?? []).parallelMap(minimum: 16, reader.read) {
      reading.add(found)
    }
    for reference in project.root["projectReferences"]?.elements ?? [] {
      guard let file = project.object(reference["ProjectRef"]), let path = project.path(of: file) else { continue }
      refer(to: path, at: file.location, in: &reading)
    }
    return reading
  }

  private func readWorkspace(at path: String) throws -> Reading {
    let file = Path.join(path, "contents.xcworkspacedata")
    guard index.kind(at: file) != nil else { return Reading() }
    var reading = Reading()
    for (location, written) in try XcodeWorkspace.files(in: index.buildText(of: file), of: file)
    where written.hasSuffix(".xcodeproj") {
      guard let project = index.path(written, from: Path.parent(of: path)) else { continue }
      refer(to: project, at: location, in: &reading)
    }
    return reading
  }

  private func refer(to project: String, at location: Location, in reading: inout Reading) {
    if let found = index.existing(project) {
      reading.references.append(BuildSource(system: .xcode, path: found))
    } else if !index.isVendored(project), !index.isExcluded(project), Path.name(of: project) != "Pods.xcodeproj" {
      reading.note("the project \(project) is not there, so its targets are not read", at: location)
    }
  }
}
