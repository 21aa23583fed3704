import LintelFiles
import LintelManifest
import LintelSupport

/// Reads what `tuist graph --format json` wrote, in its present format and in the one before.
struct TuistGraphReader: BuildReader {
  let index: FileIndex

  func read(_ path: String) throws -> ReadResult {
    let graph = try index.buildDocument(at: path)
    guard let listed = graph["projects"] else {
      throw Failure(
        "this is not a graph of Tuist's",
        remedy: "Write it with 'tuist graph --format json'.",
        at: graph.location)
    }
    let projects = values(in: listed).filter { $0["targets"] != nil && !isExternal($0) }
    let projectPaths = projects.compactMap { $0["path"]?.spelling }
    let paths = try GraphPaths(of: graph, at: path, projects: projectPaths, in: index)
    var result = ReadResult()
    for project in projects {
      guard let folder = project["path"]?.spelling.flatMap(paths.local),
        !index.isVendored(Path.join(folder, "Project.swift"))
      else { continue }
      result.add(try read(project, in: folder, paths: paths, graph: path))
    }
    return result
  }

  private func read(
    _ project: Node,
    in folder: String,
    paths: GraphPaths,
    graph: String
  ) throws -> ReadResult {
    let targets = project["targets"].map(values(in:)) ?? []
    let files = TuistFiles(of: targets, paths: paths, index: index)
    let projectSettings = TuistSettings(project["settings"], paths: paths)
    let resolver = SettingsResolver(
      projectName: project["name"]?.spelling ?? Path.name(of: folder),
      folder: project["sourceRootPath"]?.spelling.flatMap(paths.local) ?? folder,
      index: index)
    var result = ReadResult()
    for target in targets {
      var declaration = try declaration(of: target, in: folder, paths: paths, graph: graph)
      let productName = target["productName"]?.spelling ?? declaration.target.name
      let settings = TuistSettings(target["settings"], paths: paths)
      let configurations = settings.configurations(in: projectSettings, productName: productName)
      try resolver.apply(configurations, to: &declaration.target, notes: &result.notes)
      try files.addFiles(of: target, to: &declaration.target)
      result.targets.append(declaration)
    }
    return result
  }

  /// The values of a list or a map. Swift encodes a dictionary with path keys as a list of alternating keys and values.
  private func values(in collection: Node) -> [Node] {
    collection.elements + collection.members.map(\.value)
  }

  private func isExternal(_ project: Node) -> Bool {
    project["isExternal"]?.spelling == "true" || project["type"]?["external"] != nil
  }

  private func declaration(
    of node: Node,
    in project: String,
    paths: GraphPaths,
    graph: String
  ) throws -> TargetDeclaration {
    guard let name = node["name"]?.spelling, !name.isEmpty else {
      throw Failure.damaged("a target has no name", at: node.location)
    }
    // People edit the manifest, and not the graph.
    let manifest = index.existing(Path.join(project, "Project.swift"))
    let manifestLocation = manifest.map { Location($0) }
    var target = BuildTarget(
      system: .tuist,
      name: name,
      type: ModuleType(product: node["product"]?.spelling ?? ""),
      at: manifestLocation ?? node.location,
      project: project)
    // An app lists frameworks to embed them, whether or not it imports them.
    target.linking = target.type == .library ? .direct : .transitive
    target.inputs = [graph] + (manifest.map { [$0] } ?? [])
    let references = (node["dependencies"]?.elements ?? []).compactMap {
      let location = manifestLocation ?? $0.location
      return reference(for: $0, in: project, at: location, paths: paths)
    }
    return TargetDeclaration(
      target: target,
      keys: [.target(name, project: project)],
      references: references)
  }

  private func reference(
    for dependency: Node,
    in project: String,
    at location: Location,
    paths: GraphPaths
  ) -> TargetReference? {
    if let name = dependency["target"]?["name"]?.spelling {
      return TargetReference(keys: [.target(name, project: project)], location: location)
    }
    if let other = dependency["project"], let name = other["target"]?.spelling {
      let folder = other["path"]?.spelling.flatMap(paths.local)
      let keys = folder.map { [TargetKey.target(name, project: $0)] } ?? []
      let manifest = folder.map { Path.join($0, "Package.swift") }
      let isLocal = manifest.map(index.isVendored) == false
      let fallback: TargetReference.Fallback = isLocal ? .listed(name) : .external(name)
      return TargetReference(keys: keys, location: location, fallback: fallback)
    }
    if let product = dependency["package"]?["product"]?.spelling {
      return TargetReference(
        keys: [.anyProduct(product)],
        location: location,
        fallback: .listedProduct(product))
    }
    let binaries = ["framework", "xcframework", "library"].compactMap {
      dependency[$0]?["path"]?.spelling
    }
    guard let file = binaries.first else { return nil }
    let name = TargetKey.name(ofBuiltFile: file)
    return TargetReference(keys: [], location: location, fallback: .external(name))
  }
}
