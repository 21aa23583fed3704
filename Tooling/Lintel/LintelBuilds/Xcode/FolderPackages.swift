import LintelFiles
import LintelManifest
import LintelSupport

/// Finds the packages that Xcode holds only as a folder, as it does with one that was dragged in.
struct FolderPackages {
  /// An absolute path, and where the project names it.
  typealias Found = (String, Location)

  /// The file type that Xcode gives to a package's folder. It tells a package even if that is not on this machine.
  private static let packageType: String = "wrapper"

  let index: FileIndex

  func all(in file: ProjectFile) throws -> [Found] {
    let bundle = Path.parent(of: file.path)
    return try file.read(in: index) { document in
      guard file.format == .propertyList else {
        let folder = Path.parent(of: bundle)
        return try all(among: document.list("files"), group: folder, project: folder)
      }
      guard document["rootObject"] != nil else { return [] }
      let objects = document["objects"]?.pairs.map(\.value) ?? []
      return try all(among: objects, of: XcodeProject(document, at: bundle, in: index))
    }
  }

  func all(inWorkspace bundle: String) throws -> [Found] {
    let file = Path.join(bundle, "contents.xcworkspacedata")
    guard index.hasFile(at: file) else { return [] }
    let files = try XcodeWorkspace.files(in: index.buildText(of: file), of: file)
    return files.flatMap { location, written in
      let path = Path.join(Path.parent(of: bundle), written)
      return package(at: path, type: nil, namedAt: location)
    }
  }

  /// The packages among the objects of a project.pbxproj.
  private func all(among objects: [PropertyValue], of project: XcodeProject) throws -> [Found] {
    var found: [Found] = []
    for object in objects where object["isa"]?.equals("PBXFileReference") == true {
      let type = object["lastKnownFileType"] ?? object["explicitFileType"]
      let path = project.file(object).resolved
      found += package(at: path, type: type?.text, namedAt: object.location)
    }
    for group in project.synchronizedGroups {
      let path = project.file(group).resolved
      found += try all(inFolder: path, namedAt: group.location)
    }
    return found
  }

  /// The packages in the tree of a project.xcproj.
  private func all(
    among references: some Sequence<PropertyValue>,
    group: String?,
    project: String
  ) throws -> [Found] {
    try references.flatMap { reference in
      let written = try XcodePath(ofJSON: reference.requireObject())
      let path = written.resolved(group: group, project: project, in: index)
      switch reference["kind"]?.text {
      case "group": return try all(among: reference.list("children"), group: path, project: project)
      case "folder": return try all(inFolder: path, namedAt: reference.location)
      default: return package(at: path, type: reference["type"]?.text, namedAt: reference.location)
      }
    }
  }

  /// A folder that Xcode keeps in step with the disk may be a package, or hold several.
  private func all(inFolder folder: String?, namedAt location: Location) throws -> [Found] {
    guard let folder, Files.kind(at: Path.join(index.root, folder)) == .folder else { return [] }
    let inner = try index.entries(of: folder).map { Path.join(folder, $0.name) }
    return ([folder] + inner).flatMap { package(at: $0, type: nil, namedAt: location) }
  }

  private func package(at path: String?, type: String?, namedAt location: Location) -> [Found] {
    guard let path, !BuildTarget.isSource(path) else { return [] }
    let folder = Path.join(index.root, path)
    let isPackage = type == Self.packageType || Files.exists(Path.join(folder, "Package.swift"))
    return isPackage ? [(folder, location)] : []
  }
}
