import LintelFiles
import LintelSupport

/// The objects of one project.pbxproj, and the path of each of its files and groups.
final class XcodeProject: Sendable {
  /// The .xcodeproj folder, from the root.
  let path: String
  /// The folder that `SOURCE_ROOT` stands for.
  let folder: String
  let root: PropertyValue
  let targetIDs: [PropertyValue]
  private let index: FileIndex
  private let objects: ObjectTable
  private let tree: GroupTree

  init(_ document: PropertyValue, at path: String, in index: FileIndex) throws {
    objects = ObjectTable(document["objects"])
    guard let id = document["rootObject"], let root = objects[id],
      root["targets"] != nil || root["mainGroup"] != nil
    else {
      let location = (document["rootObject"] ?? document).location
      throw Failure.damaged("its rootObject is no project", at: location)
    }
    self.path = path
    self.root = root
    self.index = index
    targetIDs = try root.list("targets")
    let parent = Path.parent(of: path)
    folder = index.path(root["projectDirPath"]?.text ?? "", from: parent) ?? parent
    tree = GroupTree(from: root["mainGroup"], objects: objects, projectFolder: folder, in: index)
  }

  /// Every folder that Xcode keeps in step with the disk.
  var synchronizedGroups: [PropertyValue] { tree.synchronizedGroups }

  /// The other projects that it refers to.
  var referencedProjects: [(path: String, location: Location)] {
    (root["projectReferences"]?.elements ?? []).compactMap { reference in
      guard let file = object(reference["ProjectRef"]) else { return nil }
      return path(of: file).map { ($0, file.location) }
    }
  }

  /// The object whose id this is.
  func object(_ id: PropertyValue?) -> PropertyValue? { id.flatMap { objects[$0] } }

  /// The objects of a list of ids. Xcode passes over an id that a merge has left without its object.
  func objects(_ ids: PropertyValue?) -> [PropertyValue] {
    ids?.elements.compactMap(object) ?? []
  }

  func file(_ reference: PropertyValue) -> XcodeFile {
    let original = XcodePath(ofObject: reference)
    let group = original.base == .group ? tree.groupPaths[reference.index] ?? folder : nil
    let resolved = original.resolved(group: group, project: folder, in: index)
    return XcodeFile(original: original, resolved: resolved)
  }

  /// The path of a file or group from the root, or nil if it is built, or lies outside the repository.
  func path(of reference: PropertyValue) -> String? { file(reference).path }
}

/// The groups of a project. A file's own path is resolved only when it is needed, which is then on all cores.
private struct GroupTree: Sendable {
  /// By the index of a file's or a group's value, the resolved path of the group that holds it.
  private(set) var groupPaths: [Int: String?] = [:]
  private(set) var synchronizedGroups: [PropertyValue] = []

  init(
    from mainGroupID: PropertyValue?,
    objects: ObjectTable,
    projectFolder: String,
    in index: FileIndex
  ) {
    guard let mainGroup = mainGroupID.flatMap({ objects[$0] }) else { return }
    var pending: [(group: PropertyValue, parent: String?)] = [(mainGroup, projectFolder)]
    var seenGroups: Set<Int> = []
    while let (group, parent) = pending.popLast() {
      guard seenGroups.insert(group.index).inserted else { continue }
      let path = XcodePath(ofObject: group).resolved(group: parent, project: projectFolder, in: index)
      for id in group["children"]?.elements ?? [] {
        guard let child = objects[id] else { continue }
        groupPaths.updateValue(path, forKey: child.index)
        if child["children"] != nil {
          pending.append((child, path))
        } else if child["isa"]?.equals("PBXFileSystemSynchronizedRootGroup") == true {
          synchronizedGroups.append(child)
        }
      }
    }
  }
}

extension XcodePath {
  /// The path of a file or group of a project.pbxproj.
  init(ofObject object: PropertyValue) {
    self.init(written: object["path"]?.text ?? "", base: Self.base(of: object["sourceTree"]))
  }

  private static func base(of sourceTree: PropertyValue?) -> Base {
    guard let sourceTree, !sourceTree.equals("<group>") else { return .group }
    return sourceTree.equals("BUILT_PRODUCTS_DIR") ? .builtProducts : Base(sourceTree: sourceTree.text ?? "")
  }
}
