import LintelFiles
import LintelGeneration
import LintelGraph
import LintelManifest
import LintelSources
import LintelSupport

/// The plan for `lintel remove`, which reverses `lintel new`.
package struct Removal {
  /// The module, and those that were scaffolded with it.
  package let modules: [String]
  package private(set) var changes: ChangeSet
  /// What stays behind for a person to take out: the app's imports, and lines of build files.
  package let warnings: [String]

  /// - Parameter force: Whether to delete files that neither git nor the template could bring back.
  package init(of typed: String, force: Bool, in repository: Repository) throws {
    let root = repository.root
    let manifest = repository.manifest
    let module = try Self.find(typed, in: manifest)
    let placement = try Placement(of: module, in: manifest)
    let family = try Self.family(of: module, at: placement, in: manifest)
    let names = Set(family.map(\.name))
    modules = family.map(\.name)
    let graph = try ModuleGraph(repository)
    let users = manifest.modules.filter { !names.contains($0.name) }
      .flatMap { graph.edges[$0.id] + graph.testEdges(of: $0) }.filter { names.contains($0.target.name) }
    try Self.requireOnlyApps(among: users, in: manifest)

    let imports = module.dependencies.map { manifest.modules[$0.module] }
      .filter { !$0.needsNoImport && !names.contains($0.name) && !module.kind.scaffold.dependencies.contains($0.name) }
    let input = GeneratorInput(manifest: manifest, index: try repository.index())
    var template = try Template(of: module.kind, in: root)
    // A contract that cannot be read must not keep its module from being removed.
    if !force { template.takenNames = try input.schemaNames(outside: [placement.sources]) }
    let fresh = try template.render(for: module.name, of: module.kind, imports: imports.map(\.importName))
    let wiring = fresh.filter { $0.destination == .wiring }.compactMap(placement.path)
    let owned = try OwnedPaths(of: family, home: placement.sources, in: repository).paths
    let elsewhere = placement.owned.values.sorted().filter { Files.exists(Path.join(root, $0)) }
    let doomed = (owned + wiring + elsewhere).unique().filter { Files.exists(Path.join(root, $0)) }
    let roots = doomed.filter { path in !doomed.contains { $0 != path && Path.isInside(path, $0) } }
    try Self.requireNothingElse(in: roots, than: family, manifest)
    if !force {
      let texts = fresh.compactMap { file in placement.path(of: file).map { ($0, Array(file.text.utf8)) } }
      try Self.requireRecoverable(roots, fresh: Dictionary(texts) { first, _ in first }, in: root)
    }
    let leftovers = Self.leftovers(of: family, users: users, on: graph) { path in
      !roots.contains { Path.isInside(path, $0) }
    }
    let essential = family.filter { $0.packaging?.isEssential == true }
    warnings = leftovers + essential.map { "warning: \($0.name) is essential. The app needs another in its place." }

    var editor = repository.editor
    try editor.apply(Self.dependencies(onlyOf: elsewhere, on: graph).filter(editor.canEdit))
    try editor.removeExceptions { !names.isDisjoint(with: [$0.module, $0.target].compactMap { $0 }) }
    editor.discovered.removeAll { names.contains($0.name) }
    try editor.removeModules(names)
    try editor.removeUnusedFolderEntries()
    changes = ChangeSet(root: root)
    // Where its side of the server goes with it, so does its part of the contract.
    if let server = manifest.generation.openAPI?.server, !elsewhere.contains(where: { Path.isInside($0, server.path) })
    {
      try changes.keepServedContracts(in: roots, of: input)
    }
    for path in roots { changes.delete(path) }
    try changes.write(Manifest.fileName, bytes: editor.file.bytes)
    try Baseline(in: root)?.removing(modules: names)?.write(to: &changes)
    try changes.sync(editor.manifest, in: root)
  }

  /// The module with the others that its template makes, and with its tests where those are a target of their own.
  private static func family(of module: Module, at placement: Placement, in manifest: Manifest) throws -> [Module] {
    let parts = try module.kind.scaffold.modules.map { try Template.fill($0.name, for: module.name, of: module.kind) }
    let siblings = parts.compactMap(manifest.module(named:)).filter { Path.isInside($0.path, placement.sources) }
    let tests = manifest.module(named: module.name + "Tests").flatMap { $0.isDiscovered ? $0 : nil }
    return ([module] + siblings + (tests.map { [$0] } ?? [])).unique()
  }

  /// The edits that drop what other modules import only in these folders.
  private static func dependencies(onlyOf folders: [String], on graph: ModuleGraph) -> [ManifestEditor.Edit] {
    let isDoomed = { (found: ResolvedImport) in folders.contains { Path.isInside(found.location.file, $0) } }
    return graph.scanned.flatMap { scanned in
      let imports = scanned.importGroups.joined()
      let kept = Set(imports.filter { !isDoomed($0) }.compactMap(\.target))
      let dropped = imports.filter(isDoomed).compactMap(\.target).unique().filter { !kept.contains($0) }
      let lists = [(scanned.module.dependencies, false), (scanned.module.testDependencies, true)]
      return lists.flatMap { listed, isForTests in
        dropped.filter { listed.map(\.module).contains($0.id) }.map {
          ManifestEditor.Edit(module: scanned.module.name, target: $0.name, isForTests: isForTests, isAddition: false)
        }
      }
    }
  }

  private static func requireOnlyApps(among users: [Edge], in manifest: Manifest) throws {
    let blocking = users.filter { $0.source.kind.name != "app" && $0.source !== manifest.generation.features?.app }
    guard let first = blocking.first else { return }
    let names = blocking.filter { $0.target === first.target }.map(\.source.name).unique()
    throw Failure(
      "\(names.listed()) still \(names.count == 1 ? "depends" : "depend") on \(first.target.name)",
      remedy: "Remove that dependency first.", at: first.location)
  }

  /// - Parameter stays: Whether a file is still there afterwards.
  private static func leftovers(of family: [Module], users: [Edge], on graph: ModuleGraph, stays: (String) -> Bool)
    -> [String]
  {
    let imports = users.map(\.source).unique().flatMap { graph.scanned[$0.id].importGroups.joined() }
      .filter { $0.target.map(family.contains) == true }.map { ($0.location, "imports \($0.name)") }
    let listings = users.compactMap { edge in edge.declaration.map { ($0, "lists \(edge.target.name)") } }
    let declarations = family.compactMap { module in module.buildFile.map { ($0, "declares \(module.name)") } }
    return (imports + listings + declarations).filter { $0.0.file != Manifest.fileName && stays($0.0.file) }
      .map { "\($0): warning: this \($1), and must go too" }
  }

  /// The module of this name, or the only one that `new` would have made from it.
  private static func find(_ typed: String, in manifest: Manifest) throws -> Module {
    if let exact = manifest.module(named: typed) { return exact }
    let matches = manifest.modules.filter { $0.name == $0.kind.scaffold.moduleName(for: typed.capitalizedFirst) }
    guard matches.count < 2 else {
      throw Failure("'\(typed)' could mean \(matches.map(\.name).listed("or"))", remedy: "Give the whole name.")
    }
    return try matches.first ?? manifest.requireModule(typed)
  }

  private static func requireNothingElse(in roots: [String], than family: [Module], _ manifest: Manifest) throws {
    let others = manifest.modules.filter { !family.contains($0) }.flatMap { other in
      ([other.folder, other.tests].compactMap { $0?.path } + (other.build?.files ?? [])).map { (other.name, $0) }
    }
    let kept =
      [(Manifest.fileName, Manifest.fileName)] + others
      + manifest.kinds.compactMap { $0.template.map { ("a template", $0.path) } }
    for (what, path) in kept {
      guard let root = roots.first(where: { Path.isInside(path, $0) }) else { continue }
      throw Failure("\(Path.display(root)) also holds \(what)", remedy: "Move that out first.", at: family[0].location)
    }
  }

  /// Nothing is lost if each file is committed, generated, or still as the template wrote it.
  private static func requireRecoverable(_ roots: [String], fresh: [String: [UInt8]], in root: String) throws {
    let files = try roots.flatMap { path in
      let isFolder = Files.kind(at: Path.join(root, path), followingLinks: false) == .folder
      return isFolder ? try Files.contents(of: Path.join(root, path)).map { Path.join(path, $0) } : [path]
    }
    let git = Git(at: root)
    let committed = try git?.committedFiles(under: roots) ?? []
    let unsaved = files.filter { path in
      guard !committed.contains(path), Path.name(of: path) != ".DS_Store" else { return false }
      guard let bytes = try? Files.read(Path.join(root, path)) else { return true }
      return bytes != fresh[path] && !GeneratedMarker.isInHeader(of: bytes)
    }
    guard let first = unsaved.first else { return }
    let subject = unsaved.count == 1 ? "\(first) has" : "\(first) and \(unsaved.count - 1) more have"
    throw Failure(
      "\(subject) uncommitted changes, which would be lost\(git == nil ? " (this is no git checkout)" : "")",
      remedy: "Commit them first, or add --force to delete them for good.")
  }
}
