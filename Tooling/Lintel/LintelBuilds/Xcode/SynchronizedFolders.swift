import LintelFiles
import LintelManifest
import LintelSupport

/// The folders of a project whose files belong to targets without being listed.
///
/// An exception takes a file out of a target that has the folder, and puts it into one that has not.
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
        guard let subject = project.object(set["target"] ?? set["buildPhase"]) else { continue }
        let exception = Exception(group: group.index, paths: paths(set["membershipExceptions"], in: folder))
        exceptions[subject.index, default: []].append(exception)
      }
    }
  }

  func addFiles(ofTarget object: PropertyValue, phases: [PropertyValue], to target: inout BuildTarget) throws {
    let groups = project.objects(object["fileSystemSynchronizedGroups"])
    let own = exceptions[object.index] ?? []
    for group in groups {
      guard let folder = folder(of: group) else { continue }
      guard index.kind(at: folder) == .folder, try !index.entries(of: folder).isEmpty else {
        target.missing.append(folder)
        continue
      }
      // An explicit folder is copied whole, as a resource.
      let omitted = Set(
        own.filter { $0.group == group.index }.flatMap(\.paths) + paths(group["explicitFolders"], in: folder))
      let files = try index.sourceFiles(at: folder)
      target.files +=
        omitted.isEmpty ? files : files.filter { !Path.ancestors(of: $0).contains(where: omitted.contains) }
      target.omitted += omitted
      target.inputs.append(folder)
    }
    let borrowed = own.filter { exception in !groups.contains { $0.index == exception.group } }
    let forPhases = phases.filter(\.isCompiledPhase).flatMap { exceptions[$0.index] ?? [] }
    for path in (borrowed + forPhases).flatMap(\.paths) where index.kind(at: path) != nil {
      if index.kind(at: path) != .folder || index.isSourceFolder(path) {
        target.files += try index.sourceFiles(at: path)
      }
      target.inputs.append(path)
    }
  }

  private func folder(of group: PropertyValue) -> String? { project.path(of: group).map { index.existing($0) ?? $0 } }

  /// A name that starts with `/Localized` stands for a resource in each language.
  private func paths(_ list: PropertyValue?, in folder: String) -> [String] {
    (list?.elements ?? []).compactMap(\.text).filter { !Path.isAbsolute($0) }
      .compactMap { index.path($0, from: folder) }.map { index.existing($0) ?? $0 }
  }
}
