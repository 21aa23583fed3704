import LintelFiles
import LintelSupport

/// The objects of one project.pbxproj, and the path of each of its files and groups.
struct XcodeProject: Sendable {
  /// The .xcodeproj folder, from the root.
  let path: String
  /// The folder that `SOURCE_ROOT` stands for.
  let folder: String
  let root: PropertyValue
  /// Every folder that Xcode keeps in step with the disk.
  private(set) var synchronizedGroups: [PropertyValue] = []
  private let index: FileIndex
  private var objects: [UInt64: PropertyValue] = [:]
  /// By the index of a file's or a group's value. It is absolute for one outside the repository.
  private var paths: [Int: String] = [:]

  init(_ document: PropertyValue, at path: String, in index: FileIndex) throws {
    let pairs = document["objects"]?.pairs ?? []
    objects.reserveCapacity(pairs.count)
    for (id, object) in pairs { objects[id.hash] = object }
    guard let id = document["rootObject"], let root = objects[id.hash],
      root["targets"] != nil || root["mainGroup"] != nil
    else {
      let location = (document["rootObject"] ?? document).location
      throw Failure.damaged("its rootObject is no project", at: location)
    }
    self.path = path
    self.root = root
    self.index = index
    let parent = Path.parent(of: path)
    folder = index.path(root["projectDirPath"]?.text ?? "", from: parent) ?? parent
    resolvePaths()
  }

  /// The object whose id this is.
  func object(_ id: PropertyValue?) -> PropertyValue? { id.flatMap { objects[$0.hash] } }

  /// The objects of a list of ids. Xcode passes over an id that a merge has left without its object.
  func objects(_ ids: PropertyValue?) -> [PropertyValue] {
    ids?.elements.compactMap(object) ?? []
  }

  /// The path of a file or group from the root, or nil if it is built, or lies outside the repository.
  func path(of reference: PropertyValue) -> String? {
    let path = paths[reference.index] ?? path(of: reference, in: folder)
    return path.flatMap { Path.isAbsolute($0) ? nil : $0 }
  }

  private mutating func resolvePaths() {
    guard let mainGroup = object(root["mainGroup"]) else { return }
    var pending: [(item: PropertyValue, parent: String?)] = [(mainGroup, folder)]
    var seenGroups: Set<Int> = []
    paths.reserveCapacity(objects.count / 3)
    while let (item, parent) = pending.popLast() {
      let path = path(of: item, in: parent)
      paths[item.index] = path
      if let children = item["children"] {
        guard seenGroups.insert(item.index).inserted else { continue }
        pending += objects(children).map { ($0, path) }
      } else if item["isa"]?.equals("PBXFileSystemSynchronizedRootGroup") == true {
        synchronizedGroups.append(item)
      }
    }
  }

  /// - Parameter parent: The folder of the group that holds it, which is absolute if it is outside the repository.
  private func path(of item: PropertyValue, in parent: String?) -> String? {
    let written = item["path"]?.text ?? ""
    let tree = item["sourceTree"].flatMap { $0.equals("<group>") ? nil : $0.text }
    let base: String? =
      switch tree {
      case nil: parent
      case "SOURCE_ROOT", "SRCROOT", "PROJECT_DIR", "<absolute>": folder
      default: nil
      }
    guard let base else { return nil }
    if let path = index.path(written, from: base) { return path }
    return Path.normalized(Path.join(Path.join(index.root, base), written))
  }
}
