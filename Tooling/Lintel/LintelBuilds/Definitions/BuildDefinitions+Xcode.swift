import LintelFiles
import LintelSupport

extension BuildDefinitions {
  /// A file of these types that a project lists matters only to the targets that name it. A header or a package
  /// matters to any target, just by being in the project.
  private static let inertExtensions: Set<String> = [
    "swift", "plist", "entitlements", "xcconfig", "xctestplan", "storekit",
    "strings", "xcstrings", "md", "txt", "json", "yml", "yaml", "png",
    "app", "appex", "xctest",
  ]

  static func isInertInProject(_ path: String) -> Bool {
    inertExtensions.contains(Path.fileExtension(of: path))
  }

  mutating func addXcodeProject(at path: String, in index: FileIndex) throws {
    let folder = Path.parent(of: Path.parent(of: path))
    let syntax: PropertyListSyntax = path.hasSuffix(".pbxproj") ? .openStep : .json
    let document = try PropertyList.read(index.bytes(of: path), file: path, syntax: syntax) { BuildValue($0) }
    guard !syntax.isJSON else { return addJSONProject(document, in: folder) }
    var objects = ProjectObjects(document, file: path)
    try objects.divide(into: &self, projectFolder: folder)
  }

  // MARK: project.xcproj

  private mutating func addJSONProject(_ document: BuildValue, in folder: String) {
    let shared = document.without("targets", "files", "last-upgrade", "last-swift-update")
    add(shared, to: nil, pathsFrom: folder)
    var targetsByKey: [String: String] = [:]
    for target in document["targets"]?.elements ?? [] {
      let name = target["name"]?.text ?? ""
      let isNative = (target["kind"]?.text ?? "native") == "native"
      // Any target may depend on one that only runs scripts.
      add(target, to: isNative ? name : nil, pathsFrom: folder)
      guard isNative else { continue }
      targetsByKey[name] = name
      for phase in target["build-phases"]?.elements ?? [] {
        if let id = phase["id"]?.text { targetsByKey["id:" + id] = name }
      }
    }
    for item in document["files"]?.elements ?? [] {
      addJSONItem(item, group: "", projectFolder: folder, targets: targetsByKey)
    }
  }

  /// In this format a file names its targets.
  ///
  /// - Parameter targets: The name of each target, by that name and by the id of each of its phases.
  private mutating func addJSONItem(
    _ item: BuildValue,
    group: String,
    projectFolder: String,
    targets: [String: String]
  ) {
    func target(namedBy reference: BuildValue) -> String? {
      let phase = reference["target"] ?? reference["build-phase"] ?? reference
      let first = phase.elements.first.flatMap { $0.text ?? $0["name"]?.text }
      guard let text = first ?? phase.text else { return nil }
      return targets[text] ?? Path.components(of: text).first.flatMap { targets[$0] }
    }
    let written = item["path"]?.text ?? ""
    let base = written.hasPrefix("<") ? "" : group
    let joined = Path.join(base, written.replacing("<PROJECT>/", with: ""))
    let location = Path.normalized(joined) ?? joined
    guard item["kind"]?.text != "group" else {
      for child in item["children"]?.elements ?? [] {
        addJSONItem(child, group: location, projectFolder: projectFolder, targets: targets)
      }
      return
    }
    let own = item.without("path", "target-membership", "membership-exceptions")
    let file = BuildValue.list([.text(location), own])
    let memberships = item["target-membership"]?.elements ?? []
    // A configuration names its xcconfig by groups, so only the tree shows where that file is.
    let isConfigFile = location.hasSuffix(".xcconfig")
    if isConfigFile { add(file, to: nil) }
    if memberships.isEmpty, !Self.isInertInProject(location) { add(file, to: nil) }
    for membership in memberships {
      add(.list([file, membership]), to: target(namedBy: membership))
    }
    for exception in item["membership-exceptions"]?.elements ?? [] {
      let name = target(namedBy: exception)
      add(file, to: name)
      add(exception, to: name, pathsFrom: Path.join(projectFolder, location))
    }
  }
}
