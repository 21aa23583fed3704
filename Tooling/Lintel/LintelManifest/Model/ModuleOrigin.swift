import LintelSupport

/// The two places that a module can come from: its entry under `modules`, and a build file.
struct ModuleOrigin {
  let name: String
  let entry: Node.Pair?
  let discovered: DiscoveredModule?
  /// Whether modules.yaml has `discover`.
  let hasBuildFiles: Bool

  /// The listed modules in the file's order, and then those that are only discovered.
  static func all(
    listed: [Node.Pair],
    discovered: [DiscoveredModule],
    hasBuildFiles: Bool
  ) -> [ModuleOrigin] {
    var unlisted = Dictionary(discovered.map { ($0.name, $0) }) { first, _ in first }
    let origins = listed.map { entry in
      ModuleOrigin(
        name: entry.key,
        entry: entry,
        discovered: unlisted.removeValue(forKey: entry.key),
        hasBuildFiles: hasBuildFiles)
    }
    let onlyDiscovered = discovered.filter { unlisted[$0.name] != nil }.map {
      ModuleOrigin(name: $0.name, entry: nil, discovered: $0, hasBuildFiles: true)
    }
    return origins + onlyDiscovered
  }

  var location: Location {
    let declaration = entry?.keyNode.location ?? discovered?.target.location
    return declaration ?? Location(Manifest.fileName)
  }

  /// What the entry says. A module that is only discovered has no keys.
  func fields() throws -> Fields {
    try Record.module.read(entry?.value, at: location)
  }

  func folder(given fields: Fields) throws -> DeclaredPath {
    if fields["path"] == nil, discovered == nil, hasBuildFiles {
      throw Failure(
        "\(name) needs a value for 'path', since no build file declares it",
        remedy: "Correct its name or add the path. If it is gone, run 'lintel remove \(name)'.",
        at: location)
    }
    guard fields["path"] == nil, let target = discovered?.target else {
      return try DeclaredPath(fields.required("path"), "'path'")
    }
    return DeclaredPath(path: target.folder, location: target.location)
  }

  func kind(
    given fields: Fields,
    assigned: Kind?,
    among kinds: [Kind],
    names: NameTables
  ) throws -> Kind {
    if fields["kind"] == nil {
      if let assigned { return assigned }
      // A removed module is about to be undeclared, so any kind will do.
      if discovered?.isRemoved == true, let first = kinds.first { return first }
    }
    if entry != nil {
      return kinds[try names.kinds.index(of: fields.required("kind"))]
    }
    throw Failure(
      "the discovered module \(name) has no kind",
      remedy: "Match it under 'assign' in modules.yaml, or end that list with an entry that has only a kind.",
      at: location)
  }

  /// The dependencies that the build declares, and those that the entry lists under a key.
  func dependencies(
    _ key: String,
    given fields: Fields,
    names: NameTables
  ) throws -> [Dependency] {
    var list: [Dependency] = []
    let requirements = key == "dependencies" ? discovered?.requirements ?? [] : []
    for requirement in requirements {
      for other in requirement.names where other != name {
        guard let module = names.target(named: other) else { continue }
        let isImplied = requirement.isImplied || requirement.names.count > 1
        let location = requirement.location
        list.append(Dependency(module: module, location: location, isImplied: isImplied))
      }
    }
    list += try fields.items(key).map {
      Dependency(module: try names.target(of: $0), location: $0.location)
    }
    // A name can be listed twice after a merge of two branches that each added it.
    var seen: Set<Int> = []
    return list.filter { seen.insert($0.module).inserted }
  }

  /// The dependencies of the build that are no module of the repository.
  func externalRequirements(names: NameTables) -> [String] {
    let unresolved = (discovered?.requirements ?? []).filter(\.isUnresolved)
    return unresolved.flatMap(\.names).filter { names.target(named: $0) == nil }
  }
}
