import LintelFiles
import LintelGeneration
import LintelGraph
import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols

/// The plan for `lintel remove`, which reverses `lintel new`.
package struct Removal {
  /// The module, and those that were scaffolded with it.
  package let modules: [String]
  package private(set) var changes: ChangeSet
  /// What the user still has to remove by hand: the app's imports, and lines of build files.
  package let warnings: [String]

  /// - Parameter force: Whether to delete files that neither git nor the template could restore.
  package init(of typed: String, force: Bool, in repository: Repository) throws {
    let root = repository.root
    let manifest = repository.manifest
    let module = try Self.find(typed, in: manifest)
    let placement = try Placement(of: module, in: manifest)
    let removed = try Self.modules(scaffoldedWith: module, at: placement, in: manifest)
    let names = Set(removed.map(\.name))
    modules = removed.map(\.name)
    let tree = try SourceTree(repository)
    let graph = try ModuleGraph.withFolderEdges(of: repository, tree: tree)
    let incomingEdges = manifest.modules
      .filter { !names.contains($0.name) }
      .flatMap { graph.edges[$0.id] + graph.testEdges(of: $0) }
      .filter { names.contains($0.target.name) }
    let checks = RemovalChecks(modules: removed, manifest: manifest, root: root)
    try checks.requireOnlyAppsDepend(through: incomingEdges)

    // Rendering the template again shows where the wiring is, and which files are still as `new` wrote them.
    let input = GeneratorInput(manifest: manifest, index: try repository.index())
    var template = try Template(of: module.kind, in: root)
    // With --force the contracts are not read, so that a broken one cannot block the removal.
    if !force {
      template.takenNames = try input.schemaNames(outside: [placement.sources])
    }
    let imports = Self.extraImports(of: module, excluding: names, in: manifest)
    let rendered = try template.render(for: module.name, of: module.kind, imports: imports)

    let exists = { (path: String) in Files.exists(Path.join(root, path)) }
    let wiring = rendered.filter { $0.destination == .wiring }.compactMap(placement.path)
    let owned = try OwnedPaths(of: removed, folder: placement.sources, in: repository)
    let outsideFolders = placement.owned.values.sorted().filter(exists)
    let existing = (owned.paths + wiring + outsideFolders).unique().filter(exists)
    let paths = Self.outermost(of: existing)
    try checks.requireNothingElse(in: paths)
    try checks.requireNoLinks(to: paths, in: tree)
    try checks.requireNoInputs(in: paths, tree: tree)

    var editor = repository.editor
    let inOtherTargets = outsideFolders + (module.isFolder ? paths : [])
    let dropped = Self.editsDroppingImports(onlyIn: inOtherTargets, on: graph).filter(editor.canEdit)
    let edits = try Self.safeEdits(dropped, removing: removed, deleting: paths, on: graph, in: repository)
    warnings =
      Self.leftoverWarnings(for: removed, edges: incomingEdges, deleting: paths, on: graph)
      + edits.filter { !editor.canEdit($0) }.map { "warning: add \($0.phrase), which imports it" }
      + Self.essentialWarnings(for: removed)

    try editor.apply(edits.filter(editor.canEdit))
    try editor.removeExceptions(naming: names)
    editor.discovered.removeAll { names.contains($0.name) }
    try editor.removeModules(names)
    try editor.removeUnusedFolderEntries()

    changes = ChangeSet(root: root)
    // The server needs the module's part of the contract, unless the module's server code is deleted too.
    if let server = manifest.generation.openAPI?.server {
      let deletesServerCode = outsideFolders.contains { Path.isInside($0, server.path) }
      if !deletesServerCode { try changes.keepServedContracts(in: paths, of: input) }
    }
    for path in paths { try changes.delete(path) }
    // Git is asked after the deletions are planned, so that no edit can fall between the two.
    if !force {
      try checks.requireRecoverable(paths, rendered: rendered, at: placement)
    }
    try changes.write(Manifest.fileName, bytes: editor.file.bytes)
    try Baseline(in: root)?.removing(modules: names)?.write(to: &changes)
    try changes.sync(editor.manifest, in: root)
  }

  /// The module with this name, or the only one that `new` would have made from the name.
  private static func find(_ typed: String, in manifest: Manifest) throws -> Module {
    if let exact = manifest.module(named: typed) { return exact }
    let matches = manifest.modules.filter {
      $0.name == $0.kind.scaffold.moduleName(for: typed.capitalizedFirst)
    }
    guard matches.count < 2 else {
      throw Failure(
        "'\(typed)' could mean \(matches.map(\.name).listed("or"))",
        remedy: "Give the whole name.")
    }
    return try matches.first ?? manifest.requireModule(typed)
  }

  /// The module itself, the others that its template makes, its tests if they are a discovered target, and its folders.
  private static func modules(
    scaffoldedWith module: Module,
    at placement: Placement,
    in manifest: Manifest
  ) throws -> [Module] {
    let names = try module.kind.scaffold.modules.map {
      try Template.fill($0.name, for: module.name, of: module.kind)
    }
    let declared = names.compactMap(manifest.module(named:))
    var modules = [module]
    modules += declared.filter { Path.isInside($0.path, placement.sources) }
    if let tests = manifest.module(named: module.name + "Tests"), tests.isDiscovered, !module.isFolder {
      modules.append(tests)
    }
    return (modules + modules.flatMap(manifest.folders)).unique()
  }

  /// The imports that `new --depends` would have added to the template's own.
  private static func extraImports(of module: Module, excluding names: Set<String>, in manifest: Manifest) -> [String] {
    let implied = names.union(module.kind.scaffold.dependencies)
    return module.dependencies
      .map { manifest.modules[$0.module] }
      .filter { !$0.needsNoImport && !implied.contains($0.name) }
      .map(\.importName)
  }

  /// The paths that are not inside another of the paths.
  private static func outermost(of paths: [String]) -> [String] {
    paths.filter { path in
      !paths.contains { $0 != path && Path.isInside(path, $0) }
    }
  }

  /// The edits that drop each dependency that a module imports only in these folders.
  private static func editsDroppingImports(onlyIn folders: [String], on graph: ModuleGraph) -> [ManifestEditor.Edit] {
    func isDeleted(_ found: ResolvedImport) -> Bool {
      folders.contains { Path.isInside(found.location.file, $0) }
    }
    return graph.manifest.targets.flatMap { module in
      let imports = graph.compiled(by: module).importGroups.joined()
      let kept = Set(imports.filter { !isDeleted($0) }.compactMap(\.target))
      let deleted = imports.filter(isDeleted).compactMap(\.target).unique()
      let unneeded = deleted.filter { !kept.contains($0) }
      return [false, true].flatMap { isForTests in
        let listed = module.dependencies(forTests: isForTests).map(\.module)
        return unneeded.filter { listed.contains($0.id) }.map { target in
          ManifestEditor.Edit(
            module: module.name,
            target: target.name,
            isForTests: isForTests,
            isAddition: false)
        }
      }
    }
  }
}
