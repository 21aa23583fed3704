import LintelFiles
import LintelManifest
import LintelSupport

/// Reads what `tuist graph --format json` wrote, in its present format and in the one before.
struct TuistGraphReader: BuildReader {
  let index: FileIndex

  func read(_ path: String) throws -> Reading {
    let graph = try index.buildDocument(at: path)
    guard let listed = graph["projects"] else {
      throw Failure(
        "this is not a graph of Tuist's", remedy: "Write it with 'tuist graph --format json'.", at: graph.location)
    }
    // Swift encodes a dictionary whose keys are paths as a list, in which keys and values take turns.
    let projects = (listed.elements + listed.members.map(\.value)).filter { $0["targets"] != nil && !isExternal($0) }
    let paths = try GraphPaths(of: graph, at: path, projects: projects.compactMap { $0["path"]?.spelling }, in: index)
    var reading = Reading()
    for project in projects {
      guard let written = project["path"]?.spelling, let folder = paths.local(written),
        !index.isVendored(Path.join(folder, "Project.swift"))
      else { continue }
      let targets = (project["targets"]?.elements ?? []) + (project["targets"]?.members.map(\.value) ?? [])
      for target in targets {
        try reading.targets.append(declaration(of: target, in: folder, paths: paths, graph: path))
      }
    }
    return reading
  }

  private func isExternal(_ project: Node) -> Bool {
    project["isExternal"]?.spelling == "true" || project["type"]?["external"] != nil
  }

  private func declaration(of node: Node, in project: String, paths: GraphPaths, graph: String) throws
    -> TargetDeclaration
  {
    guard let name = node["name"]?.spelling, !name.isEmpty else {
      throw Failure.damaged("a target has no name", at: node.location)
    }
    // People edit the manifest, and not the graph.
    let manifest = index.existing(Path.join(project, "Project.swift"))
    let setting = node["settings"]?["base"]?["PRODUCT_MODULE_NAME"]
    let moduleName = (setting?["string"]?["_0"] ?? setting)?.spelling.flatMap { $0.contains("$") ? nil : $0 }
    var target = BuildTarget(
      system: .tuist, name: name, moduleName: moduleName ?? node["productName"]?.spelling,
      type: ModuleType(product: node["product"]?.spelling ?? ""), at: manifest.map { Location($0) } ?? node.location,
      project: project)
    // An app lists frameworks to embed them, whether or not it imports them.
    target.linking = target.type == .library ? .direct : .transitive
    target.inputs = [graph] + (manifest.map { [$0] } ?? [])
    target.inputs += paths.local(in: node["resources"]?["resources"] ?? node["resources"])
    // Tuist writes the files in Derived when it generates the project.
    for file in paths.local(in: node["sources"]) where !file.contains("Derived/") || index.kind(at: file) != nil {
      target.addFile(file, in: index)
    }
    for folder in node["buildableFolders"]?.elements ?? [] { try add(folder, to: &target, paths: paths) }
    target.settleFolder()
    let references = (node["dependencies"]?.elements ?? []).compactMap {
      reference(for: $0, in: project, at: manifest.map { Location($0) } ?? $0.location, paths: paths)
    }
    return TargetDeclaration(target: target, keys: [.target(name, project: project)], references: references)
  }

  private func add(_ folder: Node, to target: inout BuildTarget, paths: GraphPaths) throws {
    guard let path = folder["path"]?.spelling.flatMap(paths.local) else { return }
    guard index.kind(at: path) == .folder else { return target.missing.append(path) }
    let exceptions = (folder["exceptions"]?["exceptions"] ?? folder["exceptions"])?.elements ?? []
    let omitted = Set(exceptions.flatMap { paths.local(in: $0["excluded"]) })
    target.files += try index.sourceFiles(at: path).filter { !Path.ancestors(of: $0).contains(where: omitted.contains) }
    target.omitted += omitted
    target.inputs.append(path)
  }

  private func reference(for dependency: Node, in project: String, at location: Location, paths: GraphPaths)
    -> TargetReference?
  {
    if let name = dependency["target"]?["name"]?.spelling {
      return TargetReference(keys: [.target(name, project: project)], location: location)
    }
    if let other = dependency["project"], let name = other["target"]?.spelling {
      let folder = other["path"]?.spelling.flatMap(paths.local)
      let keys = folder.map { [TargetKey.target(name, project: $0)] } ?? []
      let isLocal = folder.map { !index.isVendored(Path.join($0, "Package.swift")) } == true
      return TargetReference(
        keys: keys, location: location, fallback: isLocal ? .listed(name) : .external(name))
    }
    if let product = dependency["package"]?["product"]?.spelling {
      return TargetReference(keys: [.anyProduct(product)], location: location, fallback: .listedProduct(product))
    }
    let file = ["framework", "xcframework", "library"].compactMap { dependency[$0]?["path"]?.spelling }.first
    return file.map {
      TargetReference(keys: [], location: location, fallback: .external(TargetKey.name(ofBuiltFile: $0)))
    }
  }
}

/// Turns the absolute paths of the machine that wrote a graph into paths from the root.
private struct GraphPaths {
  /// Where the root was on that machine.
  private let recordedRoot: String

  init(of graph: Node, at file: String, projects: [String], in index: FileIndex) throws {
    let top = graph["path"]?.spelling ?? Path.commonFolder(of: projects)
    // The root is the folder above the graph's own from which the most projects are found here.
    let candidates = [index.root] + Path.ancestors(of: top)
    let counts = candidates.map { root in
      let found = projects.compactMap { Path.relative($0, to: root) }.filter { index.kind(at: $0) == .folder }
      return found.count + found.count { index.kind(at: Path.join($0, "Project.swift")) != nil }
    }
    guard let best = counts.max(), best > 0, let position = counts.firstIndex(of: best) else {
      throw Failure(
        "none of this graph's projects is in the repository",
        remedy: "Write it again with 'tuist graph --format json'.",
        at: Location(file))
    }
    recordedRoot = candidates[position]
  }

  func local(_ path: String) -> String? {
    Path.isAbsolute(path) ? Path.relative(path, to: recordedRoot) : Path.normalized(path)
  }

  /// The paths of a list, whose items are paths, or have one.
  func local(in list: Node?) -> [String] {
    (list?.elements ?? []).compactMap { item in
      (item["path"] ?? item.members.first?.value["path"] ?? item).spelling.flatMap(local)
    }
  }
}
