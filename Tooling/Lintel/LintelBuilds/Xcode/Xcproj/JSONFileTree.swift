import LintelFiles
import LintelSupport

/// The groups, files and folders of a project.xcproj. In that format a file names its targets, and not the reverse.
struct JSONFileTree: Sendable {
  /// A file in one build phase.
  struct Member: Sendable {
    let file: XcodeFile
    let phase: BuildPhaseKind
    /// Where the file names the build phase.
    let value: PropertyValue
  }

  /// By the name of their target.
  private(set) var members: [String: [Member]] = [:]
  private(set) var folders: [SynchronizedFolder] = []
  private(set) var referencedProjects: [(path: String, location: Location)] = []
  /// All that the project could refer to, which is everything but the files that it compiles.
  private var files: [NameReference: XcodeFile] = [:]
  private let targets: JSONTargets
  private let projectFolder: String
  private let index: FileIndex

  init(
    of root: PropertyValue,
    targets: JSONTargets,
    projectFolder: String,
    in index: FileIndex
  ) throws {
    self.targets = targets
    self.projectFolder = projectFolder
    self.index = index
    _ = try root.require("files")
    for reference in try root.list("files") {
      try add(reference, group: projectFolder, groupNames: [])
    }
  }

  /// The path from the root of what a reference names, or nil if that is outside the repository.
  func path(ofReference value: PropertyValue) throws -> String? {
    let reference = try NameReference(value)
    if let file = files[reference] { return file.path }
    guard case .names(let names) = reference else {
      throw Failure.damaged("no file has this id", at: value.location)
    }
    // A file of a synchronized folder is not in the tree itself.
    for count in names.indices.dropFirst().reversed() {
      guard let anchor = files[.names(Array(names.prefix(count)))] else { continue }
      return anchor.path.flatMap { path(names.dropFirst(count), from: $0) }
    }
    return path(names[...], from: projectFolder)
  }

  /// The path of a configuration's xcconfig, which is a reference, or a path from the folder that a reference names.
  func path(ofConfigFile value: PropertyValue) throws -> String? {
    guard value.kind == .dictionary else { return try path(ofReference: value) }
    let anchor = try path(ofReference: value.require("anchor"))
    guard let anchor, case .names(let names) = try NameReference(value.require("relative-path")) else {
      return nil
    }
    return path(names[...], from: anchor)
  }

  private func path(_ names: ArraySlice<String>, from folder: String) -> String? {
    index.path(names.joined(separator: "/"), from: folder)
  }

  /// The parser has limited how deep this goes.
  private mutating func add(
    _ reference: PropertyValue,
    group: String?,
    groupNames: [String]
  ) throws {
    var file = try resolve(reference, group: group)
    let kind = try reference["kind"]?.requireText() ?? "file-reference"
    switch kind {
    case "file-reference":
      let isCompiled = try addMemberships(of: reference, as: file)
      if !isCompiled { register(reference, as: file, groupNames: groupNames) }
      if let path = file.path, path.hasSuffix(".xcodeproj") {
        referencedProjects.append((path, reference.location))
      }
    case "group":
      let names = register(reference, as: file, groupNames: groupNames)
      for child in try reference.list("children") {
        try add(child, group: file.resolved, groupNames: names)
      }
    case "variant-group", "version-group":
      let folder = file.resolved
      file.variants = try reference.list("children").compactMap { try resolve($0, group: folder).path }
      try addMemberships(of: reference, as: file)
    case "folder":
      register(reference, as: file, groupNames: groupNames)
      if let path = file.path { folders.append(try folder(reference, at: path)) }
    default:
      throw reference.unknown("kind of file", kind)
    }
  }

  private func resolve(
    _ reference: PropertyValue,
    group: String?
  ) throws -> XcodeFile {
    let original = try XcodePath(ofJSON: reference.requireObject())
    let resolved = original.resolved(group: group, project: projectFolder, in: index)
    return XcodeFile(original: original, resolved: resolved)
  }

  /// - Returns: The names that lead to it.
  @discardableResult
  private mutating func register(
    _ reference: PropertyValue,
    as file: XcodeFile,
    groupNames: [String]
  ) -> [String] {
    let names = groupNames + [reference["name"]?.text ?? Path.name(of: file.original.written)]
    files[.names(names)] = file
    if let id = reference["id"]?.text { files[.id(id)] = file }
    return names
  }

  /// - Returns: Whether any target compiles the file.
  @discardableResult
  private mutating func addMemberships(
    of reference: PropertyValue,
    as file: XcodeFile
  ) throws -> Bool {
    let memberships = try targets.memberships(of: reference)
    for (phase, value) in memberships {
      members[phase.target, default: []].append(Member(file: file, phase: phase.kind, value: value))
    }
    return memberships.contains { $0.phase.kind == .compiled }
  }

  private func folder(
    _ reference: PropertyValue,
    at path: String
  ) throws -> SynchronizedFolder {
    SynchronizedFolder(
      path: path,
      targets: try reference.list("target-membership").map(targets.name(in:)),
      opaqueFolders: try reference.texts("opaque-folders"),
      exceptions: try reference.list("membership-exceptions").map(exception(in:)))
  }

  /// The two words are only there for people. What an exception does follows from whether the target has the folder.
  private func exception(in set: PropertyValue) throws -> SynchronizedFolder.Exception {
    let paths = try set.texts("inclusions") + set.texts("exclusions")
    if let target = set["target"] {
      return SynchronizedFolder.Exception(target: try targets.name(in: target), paths: paths)
    }
    let phase = try targets.phase(in: set.require("build-phase"))
    return SynchronizedFolder.Exception(target: phase.target, phase: phase.kind, paths: paths)
  }
}
