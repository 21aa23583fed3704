import LintelSupport

extension Manifest {
  /// Refuses a path that is missing, or that a link takes out of the repository.
  ///
  /// - Parameter root: The repository's real path.
  /// - Parameter allowingMissing: Whether a module's folders may be gone, as when it is about to be undeclared.
  package func validatePaths(
    in root: String,
    allowingMissing: Bool = false
  ) throws {
    var paths = declaredPaths
    if allowingMissing {
      paths.removeAll { !Files.exists(Path.join(root, $0.declared.path)) }
    }
    // Modules share their parent folders, so each of those is resolved once.
    let parents = paths.map { Path.parent(of: $0.declared.path) }.unique()
    let linkedParents = parents.parallelMap(minimum: 256) { parent in
      let absolutePath = Path.join(root, parent)
      return Files.realPath(absolutePath) == absolutePath ? nil : parent
    }.compactMap { $0 }
    _ = try paths.parallelMap(minimum: 256) { declared, mayBeFile in
      let isBelowLink = linkedParents.contains { Path.isInside(declared.path, $0) }
      let kind = try declared.kind(in: root, isBelowLink: isBelowLink)
      guard kind == .folder || mayBeFile else {
        throw Failure(
          "the path '\(declared.path)' is not a folder",
          remedy: "Name the folder that holds the sources.",
          at: declared.location)
      }
    }
    if hasFolderModules, !allowingMissing { try validateHosts() }
  }

  private var declaredPaths: [(declared: DeclaredPath, mayBeFile: Bool)] {
    var paths = kinds.compactMap(\.template).map { ($0, false) }
    for module in modules {
      if module.claimsFolder { paths.append((module.folder, module.type == .binary)) }
      for source in module.sources ?? [] { paths.append((source, true)) }
      if let tests = module.tests { paths.append((tests, false)) }
    }
    return paths
  }
}

extension DeclaredPath {
  fileprivate func kind(in root: String, isBelowLink: Bool) throws -> Files.Kind {
    let absolutePath = Path.join(root, path)
    guard let kind = Files.kind(at: absolutePath, followingLinks: false) else {
      throw missing(in: root)
    }
    guard kind == .link || isBelowLink else { return kind }
    guard let real = Files.realPath(absolutePath), let kind = Files.kind(at: real) else {
      throw missing(in: root)
    }
    guard Path.isInside(real, root) else {
      throw Failure(
        "a link takes the path '\(path)' out of the repository",
        remedy: "Move the folder into the repository.",
        at: location)
    }
    return kind
  }

  private func missing(in root: String) -> Failure {
    let cause = "the path '\(path)' does not exist"
    if path.contains("\\") {
      return Failure(cause, remedy: "Separate folders with /.", at: location)
    }
    let deepestFolder = Path.ancestors(of: path).first {
      Files.kind(at: Path.join(root, $0)) == .folder
    }
    let existing = deepestFolder ?? ""
    let entries = try? Files.entries(of: Path.join(root, existing))
    if entries?.map(\.name).allSatisfy(Files.isLitter) == true {
      return Failure(
        "\(cause), and \(existing) is empty",
        remedy: "If that is a submodule, run 'git submodule update --init'.",
        at: location)
    }
    let wanted = Path.components(of: Path.relative(path, to: existing) ?? "").first ?? ""
    let siblings = (entries ?? []).filter { $0.kind == .folder }.map(\.name)
    let nearest = wanted.nearest(among: siblings).map { Path.join(existing, $0.name) }
    let hint = nearest.map { " The nearest is '\($0)'." } ?? ""
    return Failure(
      cause,
      remedy: "Create it, or correct the path.\(hint)",
      at: location)
  }
}
