import LintelFiles
import LintelManifest
import LintelSupport

/// The folders of a project whose files belong to targets without being listed.
///
/// An exception removes a file from a target that has the folder, and adds it to a target that does not.
struct SynchronizedFolders: Sendable {
  private struct Exception {
    let group: Int
    let paths: [String]
  }

  private let project: XcodeProject
  private let index: FileIndex
  /// By the index of the target or the build phase that they are for.
  private var exceptions: [Int: [Exception]] = [:]

  init(project: XcodeProject, index: FileIndex) {
    self.project = project
    self.index = index
    for group in project.synchronizedGroups {
      guard let folder = folder(of: group) else { continue }
      for set in project.objects(group["exceptions"]) {
        let subjectID = set["target"] ?? set["buildPhase"]
        guard let subject = project.object(subjectID) else { continue }
        let paths = paths(set["membershipExceptions"], in: folder)
        let exception = Exception(group: group.index, paths: paths)
        exceptions[subject.index, default: []].append(exception)
      }
    }
  }

  func addFiles(
    ofTarget object: PropertyValue,
    phases: [PropertyValue],
    to target: inout BuildTarget
  ) throws {
    let groups = project.objects(object["fileSystemSynchronizedGroups"])
    let own = exceptions[object.index] ?? []
    for group in groups {
      guard let folder = folder(of: group) else { continue }
      let isFolder = index.kind(at: folder) == .folder
      guard isFolder, try !index.entries(of: folder).isEmpty else {
        target.missing.append(folder)
        continue
      }
      let removed = own.filter { $0.group == group.index }.flatMap(\.paths)
      // An explicit folder is copied whole, as a resource.
      let omitted = Set(removed + paths(group["explicitFolders"], in: folder))
      var files = try index.sourceFiles(at: folder)
      if !omitted.isEmpty { files.removeAll(where: omitted.covers) }
      target.files += files
      target.omitted += omitted
      target.inputs.append(folder)
    }
    let ownGroups = groups.map(\.index)
    let fromOtherFolders = own.filter { !ownGroups.contains($0.group) }
    let compiledPhases = phases.filter(\.isCompiledPhase)
    let forPhases = compiledPhases.flatMap { exceptions[$0.index] ?? [] }
    let added = (fromOtherFolders + forPhases).flatMap(\.paths)
    for path in added where index.kind(at: path) != nil {
      if index.kind(at: path) != .folder || index.isSourceFolder(path) {
        target.files += try index.sourceFiles(at: path)
      }
      target.inputs.append(path)
    }
  }

  private func folder(of group: PropertyValue) -> String? {
    project.path(of: group).map { index.existing($0) ?? $0 }
  }

  /// A name that starts with `/Localized` stands for a resource in each language.
  private func paths(_ list: PropertyValue?, in folder: String) -> [String] {
    (list?.elements ?? []).compactMap(\.text).filter { !Path.isAbsolute($0) }
      .compactMap { index.path($0, from: folder) }.map { index.existing($0) ?? $0 }
  }
}
