import LintelSupport

extension Manifest {
  /// Refuses a path that is missing, or that a link takes out of the repository.
  ///
  /// - Parameter root: The repository's real path.
  /// - Parameter allowingMissing: Whether a module's folders may be gone, as when it is about to be undeclared.
  package func validatePaths(in root: String, allowingMissing: Bool = false) throws {
    var places: [(place: DeclaredPath, mayBeFile: Bool)] = kinds.compactMap(\.template).map { ($0, false) }
    for module in modules {
      if module.claimsFolder { places.append((module.folder, module.type == .binary)) }
      for source in module.sources ?? [] { places.append((source, true)) }
      if let tests = module.tests { places.append((tests, false)) }
    }
    if allowingMissing { places.removeAll { !Files.exists(Path.join(root, $0.place.path)) } }
    // Modules share their parent folders, so each of those is resolved once.
    let parents = places.map { Path.parent(of: $0.place.path) }.unique()
    let linked = parents.parallelMap(minimum: 256) {
      Files.realPath(Path.join(root, $0)) == Path.join(root, $0) ? nil : $0
    }.compactMap { $0 }
    _ = try places.parallelMap(minimum: 256) { place, mayBeFile in
      let kind = try place.kind(in: root, isBelowLink: linked.contains { Path.isInside(place.path, $0) })
      guard kind == .folder || mayBeFile else {
        throw Failure(
          "the path '\(place.path)' is not a folder", remedy: "Name the folder that holds the sources.",
          at: place.location)
      }
    }
  }
}

extension DeclaredPath {
  fileprivate func kind(in root: String, isBelowLink: Bool) throws -> Files.Kind {
    guard let kind = Files.kind(at: Path.join(root, path), followingLinks: false) else { throw missing(in: root) }
    guard kind == .link || isBelowLink else { return kind }
    guard let real = Files.realPath(Path.join(root, path)), let kind = Files.kind(at: real) else {
      throw missing(in: root)
    }
    guard Path.isInside(real, root) else {
      throw Failure(
        "a link takes the path '\(path)' out of the repository", remedy: "Move the folder into the repository.",
        at: location)
    }
    return kind
  }

  private func missing(in root: String) -> Failure {
    let cause = "the path '\(path)' does not exist"
    if path.contains("\\") { return Failure(cause, remedy: "Separate folders with /.", at: location) }
    let existing = Path.ancestors(of: path).first { Files.kind(at: Path.join(root, $0)) == .folder } ?? ""
    if (try? Files.entries(of: Path.join(root, existing)))?.isEmpty == true {
      return Failure(
        "\(cause), and \(existing) is empty", remedy: "If that is a submodule, run 'git submodule update --init'.",
        at: location)
    }
    let wanted = Path.components(of: Path.relative(path, to: existing) ?? "").first ?? ""
    let siblings = ((try? Files.entries(of: Path.join(root, existing))) ?? []).filter { $0.kind == .folder }.map(\.name)
    let nearest = wanted.nearest(among: siblings).map { " The nearest is '\(Path.join(existing, $0.name))'." }
    return Failure(cause, remedy: "Create it, or correct the path.\(nearest ?? "")", at: location)
  }
}
