import LintelSupport

extension Manifest {
  /// Refuses a path that is missing, or that a link takes out of the repository.
  ///
  /// - Parameter root: The repository's real path.
  package func validatePaths(in root: String) throws {
    // Modules share their parent folders, so each of those is looked at once.
    var checked: Set<String> = [""]
    func validate(_ place: Place, mayBeFile: Bool) throws {
      var kind = Files.kind(at: Path.join(root, place.path), followingLinks: false)
      let parents = Path.lineage(of: Path.parent(of: place.path)).prefix { checked.insert($0).inserted }
      if kind == .link
        || parents.contains(where: { Files.kind(at: Path.join(root, $0), followingLinks: false) == .link })
      {
        let real = Files.realPath(Path.join(root, place.path))
        if let real, !Path.isInside(real, root) {
          throw Failure(
            "a link takes the path '\(place.path)' out of the repository",
            remedy: "Move the folder into the repository.", at: place.location)
        }
        kind = real.flatMap { Files.kind(at: $0) }
      }
      guard let kind else { throw Self.missing(place, in: root) }
      guard kind == .folder || mayBeFile else {
        throw Failure(
          "the path '\(place.path)' is not a folder", remedy: "Name the folder that holds the sources.",
          at: place.location)
      }
    }
    for module in modules {
      try validate(module.folder, mayBeFile: module.type == .binary)
      for source in module.sources ?? [] { try validate(source, mayBeFile: true) }
      if let tests = module.tests { try validate(tests, mayBeFile: false) }
    }
    for kind in kinds {
      if let template = kind.template { try validate(template, mayBeFile: false) }
    }
  }

  private static func missing(_ place: Place, in root: String) -> Failure {
    let cause = "the path '\(place.path)' does not exist"
    if place.path.contains("\\") { return Failure(cause, remedy: "Separate folders with /.", at: place.location) }
    let existing = Path.lineage(of: place.path).first { Files.kind(at: Path.join(root, $0)) == .folder } ?? ""
    let wanted = Path.components(of: Path.relative(place.path, to: existing) ?? "").first ?? ""
    let siblings = ((try? Files.entries(of: Path.join(root, existing))) ?? []).filter { $0.kind == .folder }.map(\.name)
    let nearest = wanted.nearest(among: siblings).map { " The nearest is '\(Path.join(existing, $0.name))'." }
    return Failure(cause, remedy: "Create it, or correct the path.\(nearest ?? "")", at: place.location)
  }
}
