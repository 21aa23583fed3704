import LintelFiles
import LintelManifest
import LintelSupport

/// A folder whose files belong to targets without being listed. Tuist calls it a buildable folder.
///
/// A target is given by whatever its project refers to it by. Paths inside the folder are relative to it.
struct SynchronizedFolder: Sendable {
  /// An exception removes files from a target that has the folder, and adds them to a target that does not.
  struct Exception: Sendable {
    let target: String
    /// An exception for one of the target's build phases always adds its files.
    var phase: BuildPhaseKind?
    let paths: [String]
  }

  let path: String
  let targets: [String]
  /// The folders in it that are copied whole, as a resource.
  var opaqueFolders: [String] = []
  let exceptions: [Exception]
}

/// The synchronized folders of one project.
struct SynchronizedFolders: Sendable {
  private let index: FileIndex
  private var foldersByTarget: [String: [SynchronizedFolder]] = [:]

  init(_ folders: [SynchronizedFolder], index: FileIndex) {
    self.index = index
    for folder in folders {
      let targets = folder.targets + folder.exceptions.map(\.target)
      for target in targets.unique() { foldersByTarget[target, default: []].append(folder) }
    }
  }

  func addFiles(ofTarget key: String, to target: inout BuildTarget) throws {
    for folder in foldersByTarget[key] ?? [] {
      let top = index.existing(folder.path) ?? folder.path
      let opaque = resolve(folder.opaqueFolders, in: top)
      let hasFolder = folder.targets.contains(key)
      var removed: [String] = []
      for exception in folder.exceptions where exception.target == key {
        let paths = resolve(exception.paths, in: top)
        if hasFolder, exception.phase == nil {
          removed += paths
        } else {
          let isCompiled = exception.phase == nil || exception.phase == .compiled
          try addMembers(paths, isCompiled: isCompiled, omitting: Set(opaque), to: &target)
        }
      }
      if hasFolder { try addFolder(top, omitting: removed + opaque, to: &target) }
    }
  }

  private func addFolder(
    _ folder: String,
    omitting omitted: [String],
    to target: inout BuildTarget
  ) throws {
    guard index.kind(at: folder) == .folder, try index.hasContent(folder) else {
      return target.missing.append(folder)
    }
    target.files += try index.sourceFiles(at: folder, omitting: Set(omitted))
    target.omitted += omitted
    target.inputs.append(folder)
  }

  private func addMembers(
    _ paths: [String],
    isCompiled: Bool,
    omitting opaqueFolders: Set<String>,
    to target: inout BuildTarget
  ) throws {
    for path in paths {
      guard let kind = index.kind(at: path) else { continue }
      target.inputs.append(path)
      guard isCompiled, kind != .folder || index.isSourceFolder(path) else { continue }
      target.files += try index.sourceFiles(at: path, omitting: opaqueFolders)
    }
  }

  /// A name that starts with `/Localized` stands for a resource in each language.
  private func resolve(_ names: [String], in folder: String) -> [String] {
    let relativeNames = names.filter { !Path.isAbsolute($0) }
    let paths = relativeNames.compactMap { index.path($0, from: folder) }
    return paths.map { index.existing($0) ?? $0 }
  }
}
