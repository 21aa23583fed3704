import LintelSupport

/// Divides the objects of a project.pbxproj among its targets. A target has each object that its ids lead to.
struct ProjectObjects {
  private let file: String
  private let document: BuildValue
  private let objects: [String: BuildValue]
  private let rootID: String
  /// The path of each file and group from the project's folder, by its id.
  private var locations: [String: String] = [:]
  /// The ids of the files and the synchronized folders, in the order of the groups.
  private var leafIDs: [String] = []
  /// The name of the last target that led to each object, by its id.
  private var owners: [String: String] = [:]

  init(_ document: BuildValue, file: String) {
    self.file = file
    self.document = document
    objects = document["objects"]?.members ?? [:]
    rootID = document["rootObject"]?.text ?? ""
    resolveLocations()
  }

  mutating func divide(
    into definitions: inout BuildDefinitions,
    projectFolder: String
  ) throws {
    guard let root = objects[rootID] else {
      throw Failure.damaged("its rootObject is no project", at: Location(file))
    }
    let folder = Path.join(projectFolder, root["projectDirPath"]?.text ?? "")
    let attributes = root["attributes"] ?? .map([:])
    for id in root["targets"]?.texts() ?? [] {
      let own = [objects[id], attributes["TargetAttributes"]?[id]].compactMap { $0 }
      let name = nativeTargetName(id)
      let value = try expand(.list(own), for: name ?? id)
      // A target that only runs scripts is also a part of each target that depends on it, and has its paths there.
      definitions.add(value, to: name, pathsFrom: name == nil ? nil : folder)
    }
    try addExceptions(to: &definitions, projectFolder: folder)

    let settings = root.without("targets", "mainGroup", "productRefGroup", "attributes")
    definitions.add(try expand(settings, for: rootID), to: nil, pathsFrom: folder)
    let sharedAttributes = attributes.without(
      "TargetAttributes", "LastUpgradeCheck", "LastSwiftUpdateCheck")
    definitions.add(sharedAttributes, to: nil)
    definitions.add(document.without("objects", "rootObject"), to: nil)
    let unused = leafIDs.filter { owners[$0] == nil }.compactMap { locations[$0] }
    let visible = unused.filter { !BuildDefinitions.isInertInProject($0) }
    definitions.add(.list(visible.sorted().map(BuildValue.text)), to: nil)
  }

  /// The exception of a synchronized folder belongs to the target that it is for, which need not have the folder.
  private mutating func addExceptions(
    to definitions: inout BuildDefinitions,
    projectFolder: String
  ) throws {
    let targetNames = Set(definitions.targets.keys)
    for id in leafIDs {
      let location = locations[id] ?? ""
      for exceptionID in objects[id]?["exceptions"]?.texts() ?? [] {
        guard let exception = objects[exceptionID] else { continue }
        let phaseOwner = exception["buildPhase"]?.text.flatMap { owners[$0] }
        let owner = exception["target"]?.text.flatMap(nativeTargetName) ?? phaseOwner
        let name = owner.flatMap { targetNames.contains($0) ? $0 : nil }
        definitions.add(.text(location), to: name)
        definitions.add(exception, to: name, pathsFrom: Path.join(projectFolder, location))
      }
    }
  }

  /// The value with each id replaced by its object. A native target is replaced by its name only.
  private mutating func expand(
    _ value: BuildValue,
    for owner: String,
    depth: Int = 0
  ) throws -> BuildValue {
    try Failure.checkDepth(depth, at: Location(file))
    switch value {
    case .list(let items):
      return .list(try items.map { try expand($0, for: owner, depth: depth + 1) })
    case .map(let members):
      // An object is expanded where it is first met, so the order must be the same in every run.
      let expanded = try members.sorted(on: \.key).map { key, member in
        (key, try expand(member, for: owner, depth: depth + 1))
      }
      return .map(Dictionary(uniqueKeysWithValues: expanded))
    case .text(let id):
      guard let object = objects[id] else { return value }
      if let name = nativeTargetName(id) { return .map(["name": .text(name)]) }
      guard id != rootID else { return .list([]) }
      guard owners.updateValue(owner, forKey: id) != owner else { return value }
      guard let location = locations[id] else {
        return try expand(object, for: owner, depth: depth + 1)
      }
      let placeless = object.without("path", "sourceTree", "exceptions")
      var members = try expand(placeless, for: owner, depth: depth + 1).members
      // An xcconfig may name further files.
      let key = location.hasSuffix(".xcconfig") ? "path" : BuildDefinitions.locationKey
      members[key] = .text(location)
      return .map(members)
    }
  }

  private func nativeTargetName(_ id: String) -> String? {
    guard objects[id]?["isa"]?.text == "PBXNativeTarget" else { return nil }
    return objects[id]?["name"]?.text
  }

  private mutating func resolveLocations() {
    var pending = (objects[rootID]?["mainGroup"]?.texts() ?? []).map { (id: $0, group: "") }
    while let (id, group) = pending.popLast() {
      guard let item = objects[id], locations[id] == nil else { continue }
      let base =
        switch item["sourceTree"]?.text ?? "<group>" {
        case "<group>": group
        case "SOURCE_ROOT": ""
        case let tree: "$(\(tree))"
        }
      let joined = Path.join(base, item["path"]?.text ?? "")
      let location = Path.normalized(joined) ?? joined
      locations[id] = location
      guard let children = item["children"] else {
        leafIDs.append(id)
        continue
      }
      pending += children.texts().map { ($0, location) }
    }
  }
}
