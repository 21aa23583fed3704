import LintelSupport

/// The two places that a module can come from: its entry under `modules`, and a build file.
struct ModuleOrigin {
  let name: String
  let entry: Node.Pair?
  let discovered: DiscoveredModule?
  /// Whether modules.yaml has `discover`.
  let hasBuildFiles: Bool

  var location: Location { entry?.keyNode.location ?? discovered?.target.location ?? Location(Manifest.fileName) }

  /// What the entry says. A module that is only discovered has no keys.
  func fields() throws -> Fields { try Record.module.read(entry?.value, at: location) }

  func folder(given fields: Fields) throws -> DeclaredPath {
    if fields["path"] == nil, discovered == nil, hasBuildFiles {
      throw Failure(
        "\(name) needs a value for 'path', since no build file declares it",
        remedy: "Correct its name or add the path. If it is gone, run 'lintel remove \(name)'.", at: location)
    }
    guard fields["path"] == nil, let target = discovered?.target else {
      return try DeclaredPath(fields.required("path"), "'path'")
    }
    return DeclaredPath(path: target.folder, location: target.location)
  }

  func kind(given fields: Fields, assigned: Kind?, among kinds: [Kind], names: Directories) throws -> Kind {
    if fields["kind"] == nil, let kind = assigned ?? (discovered?.isGone == true ? kinds.first : nil) { return kind }
    guard fields["kind"] == nil, entry == nil else { return kinds[try names.kinds.index(of: fields.required("kind"))] }
    throw Failure(
      "the discovered module \(name) has no kind",
      remedy: "Match it under 'assign' in modules.yaml, or end that list with an entry that has only a kind.",
      at: location)
  }

  /// The dependencies that the build declares, and those that the entry lists under a key.
  func dependencies(_ key: String, given fields: Fields, names: Directories) throws -> [Dependency] {
    var list: [Dependency] = []
    for requirement in key == "dependencies" ? discovered?.requirements ?? [] : [] {
      for other in requirement.names where other != name {
        guard let module = names.modules.indices[other] else { continue }
        let isImplied = requirement.isImplied || requirement.names.count > 1
        list.append(Dependency(module: module, location: requirement.location, isImplied: isImplied))
      }
    }
    list += try fields.items(key).map { Dependency(module: try names.modules.index(of: $0), location: $0.location) }
    // Merging two branches that each added it leaves a name twice, and means it once.
    var seen: Set<Int> = []
    return list.filter { seen.insert($0.module).inserted }
  }

  /// The dependencies of the build that are no module of the repository.
  func unplacedRequirements(names: Directories) -> [String] {
    (discovered?.requirements ?? []).filter(\.isUnresolved).flatMap(\.names).filter { names.modules.indices[$0] == nil }
  }
}
