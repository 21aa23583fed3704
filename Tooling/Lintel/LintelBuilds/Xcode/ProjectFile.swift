import LintelFiles
import LintelSupport

/// The file in an .xcodeproj folder that holds the project.
struct ProjectFile {
  enum Format: String, CaseIterable {
    case propertyList = "project.pbxproj"
    /// Since Xcode 27.2.
    case json = "project.xcproj"
  }

  let path: String
  let format: Format

  /// Nil if the folder has none. Switching branches can leave one behind, with only a user's settings in it.
  init?(in bundle: String, index: FileIndex) throws {
    guard index.kind(at: bundle) == .folder else { return nil }
    let names = try index.entries(of: bundle).map(\.name)
    let formats = names.compactMap(Format.init)
    guard formats.count <= 1 else {
      throw Failure(
        "this project has both a project.pbxproj and a project.xcproj",
        remedy: "Delete the one that is out of date. A merge can bring the old one back.",
        at: Location(Path.join(bundle, Format.json.rawValue)))
    }
    guard let format = formats.first else {
      try Self.refuseOtherFormat(among: names, in: bundle)
      return nil
    }
    self.format = format
    path = Path.join(bundle, format.rawValue)
  }

  /// Parses the file, and lends its outermost value to `body`.
  func read<Output>(in index: FileIndex, _ body: (PropertyValue) throws -> Output) throws -> Output {
    let syntax: PropertyListSyntax = format == .json ? .json : .openStep
    return try PropertyList.read(index.bytes(of: path), file: path, syntax: syntax, body)
  }

  /// The URL of each remote package.
  func packageAddresses(in index: FileIndex) throws -> [(address: String, location: Location)] {
    try read(in: index) { document in
      let addresses: [PropertyValue] =
        switch format {
        case .propertyList: document["objects"]?.pairs.compactMap { $0.value["repositoryURL"] } ?? []
        case .json: try JSONProject.packageAddresses(in: document)
        }
      return addresses.map { ($0.text ?? "", $0.location) }
    }
  }

  /// The path of each local package, from the folder that holds the project.
  func packagePaths(in index: FileIndex) throws -> [(String, Location)] {
    try read(in: index) { document in
      let paths: [PropertyValue]
      if format == .json {
        let local = try document.list("packages").filter { $0["kind"]?.text == "local" }
        paths = local.compactMap { $0["path"] }
      } else {
        let objects = document["objects"]?.pairs.map(\.value) ?? []
        let local = objects.filter { $0["isa"]?.text == "XCLocalSwiftPackageReference" }
        paths = local.compactMap { $0["relativePath"] }
      }
      return paths.map { ($0.text ?? "", $0.location) }
    }
  }

  private static func refuseOtherFormat(
    among names: [String],
    in bundle: String
  ) throws {
    let other = names.first { Path.stem(of: $0) == "project" && $0 != "project.xcworkspace" }
    guard let other else { return }
    throw Failure(
      "this project is in a format that lintel does not know",
      remedy: "Save it from Xcode as project.pbxproj or project.xcproj, or list its folder under 'exclude'.",
      at: Location(Path.join(bundle, other)))
  }
}
