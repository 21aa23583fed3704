import LintelSupport

extension ModuleOrigin {
  /// The keys that describe a target, which a folder module is not.
  private static let targetKeys: [String] = [
    "dependencies", "tests", "test_dependencies", "type", "import_as", "aliases", "external", "package", "bazel",
    "strings",
  ]

  /// What `part_of` says, or the target that was found to compile its folder.
  var hostReference: (name: String, location: Location)? {
    get throws {
      if let node = entry?.value["part_of"], !node.isNull {
        return (try node.text("'part_of'"), node.location)
      }
      guard let target = discovered?.target else { return nil }
      return target.partOf.map { ($0, target.location) }
    }
  }

  /// The target that it is a part of.
  ///
  /// - Parameter targets: By module id, each module that is no folder module.
  func host(among targets: [Module?], names: NameTables) throws -> Module? {
    guard let (hostName, place) = try hostReference else { return nil }
    guard let id = names.modules.indices[hostName] else {
      throw Failure.unknown("module", hostName, among: names.modules.indices.keys, at: place)
    }
    guard let host = targets[id] else {
      throw Failure(
        "\(name) cannot be part of \(hostName), which is a folder module itself",
        remedy: "Name the target that compiles its files. Folder modules may lie inside each other.",
        at: place)
    }
    if let target = discovered?.target, target.system != .folders {
      throw Failure(
        "the name \(name) is taken by a target of \(target.location.file)",
        remedy: "Give the folder module another name, or remove its 'part_of' if it has become that target.",
        at: location)
    }
    let fields = try fields()
    if let key = Self.targetKeys.first(where: fields.has) {
      throw Failure(
        "\(name) is a folder of \(host.name), so it cannot have '\(key)'",
        remedy: "Remove '\(key)', or give it to \(host.name). lintel reads from the code what a folder uses.",
        at: fields[key]?.location ?? location)
    }
    return host
  }
}
