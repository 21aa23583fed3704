import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSources
import LintelSupport

extension RemovalChecks {
  /// Throws if a link that stays leads to or through one of the paths, or to a folder that holds one.
  func requireNoLinks(to paths: [String], in tree: SourceTree) throws {
    // A path may itself lie below a link, and a link that is deleted is not followed.
    let realPaths = paths.map { path in
      let folder = Files.realPath(Path.join(root, Path.parent(of: path))) ?? root
      return Path.join(folder, Path.name(of: path))
    }
    let otherLinks = tree.links.filter { !modules.contains($0.scope.module) }.map(\.path)
    for link in try (tree.index.linksIncludingBundles() + otherLinks).unique() {
      guard !paths.contains(where: { Path.isInside(link, $0) || Path.isInside($0, link) }) else { continue }
      let place = Path.join(root, link)
      let stops = Files.stops(along: place)
      // A link to a folder above itself adds no file to a module.
      let linkedFolder = stops.last.flatMap { Path.isInside(place, $0) ? nil : $0 }
      let used = zip(paths, realPaths).first { _, deleted in
        stops.contains { Path.isInside($0, deleted) } || linkedFolder.map { Path.isInside(deleted, $0) } == true
      }
      guard let (path, _) = used else { continue }
      throw Failure(
        "\(link) is a link that leads to files of \(Path.display(path))",
        remedy: "Move what it needs out first, or delete the link.",
        at: modules[0].location)
    }
  }

  /// Throws if another module is built from a file in one of the paths, such as a resource.
  func requireNoInputs(in paths: [String], tree: SourceTree) throws {
    let others = manifest.modules.filter { !modules.contains($0) && !isHost($0) }
    let files = try paths.flatMap(files(at:))
    // A wide pattern, such as one for the whole repository, does not need any one module's files.
    func matches(of pattern: Glob) -> [String] {
      guard paths.contains(where: { Path.isInside(pattern.pattern, $0) }) else { return [] }
      return files.filter { Path.ancestors(of: $0).contains(where: pattern.matches) }
    }
    for other in others {
      let listed = (other.sources ?? []).map(\.path) + (other.build?.inputs ?? [])
      for input in listed + other.inputs.flatMap(matches) {
        try require(input, of: other, outside: paths)
      }
    }
    let buildFiles = DefiningFile.all(in: manifest, packageManifests: tree.packageManifests)
    for mention in BuildMentions(of: buildFiles, in: tree.index).mentions where mention.isDirect {
      let otherScope = mention.scopes.first { !modules.contains($0.module) && !isHost($0.module) }
      guard let other = otherScope?.module else { continue }
      for input in mention.named.pattern.map(matches) ?? [mention.named.path] {
        try require(input, of: other, outside: paths)
      }
    }
  }

  private func require(_ input: String, of other: Module, outside paths: [String]) throws {
    guard paths.contains(where: { Path.isInside(input, $0) }), Files.exists(Path.join(root, input)) else { return }
    // To name the module itself, by its folder or its build file, is a dependency. Those have a check of their own.
    let isModuleItself = modules.contains { Path.isInside($0.path, input) || $0.buildFile?.file == input }
    guard !isModuleItself else { return }
    throw Failure(
      "\(other.name) is built from \(input) too",
      remedy: "Move that out first, or take it out of \(other.name).",
      at: other.buildFile ?? other.location)
  }
}
