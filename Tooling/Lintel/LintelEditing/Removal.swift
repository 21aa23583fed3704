import LintelGeneration
import LintelGraph
import LintelManifest
import LintelSources
import LintelSupport

/// The plan for `lintel remove`, which reverses `lintel new`.
package struct Removal {
  package let name: String
  package private(set) var changes: ChangeSet
  /// The app's imports of the module that stay behind, for a person to take out.
  package let leftoverImports: [Location]

  /// - Parameter force: Whether to delete files that neither git nor the template could bring back.
  package init(of typed: String, force: Bool, in repository: Repository) throws {
    let (root, manifest) = (repository.root, repository.manifest)
    let module = try Self.find(typed, in: manifest)
    name = module.name
    let graph = try ModuleGraph(repository)
    let users = manifest.modules.filter { $0 !== module }
      .flatMap { graph.edges[$0.id] + graph.testEdges(of: $0) }.filter { $0.target === module }
    let blocking = users.filter { $0.source.kind.name != "app" && $0.source !== manifest.generation.features?.app }
    if let first = blocking.first {
      let names = blocking.map(\.source.name).unique()
      throw Failure(
        "\(names.listed()) still \(names.count == 1 ? "depends" : "depend") on \(name)",
        remedy: "Remove that dependency first.",
        at: first.location)
    }

    let placement = Placement(of: module, in: manifest)
    let imports = module.dependencies.map { manifest.modules[$0.module] }
      .filter { !$0.needsNoImport && !module.kind.scaffold.dependencies.contains($0.name) }.map(\.importName)
    let fresh = try Template(of: module.kind, in: root).render(for: name, of: module.kind, imports: imports)
    let wiring = fresh.filter { $0.destination == .wiring }.compactMap(placement.path).filter {
      Files.exists(Path.join(root, $0))
    }
    let doomed = (module.sources ?? [module.folder]).map(\.path) + [placement.tests].compactMap { $0 } + wiring
    let roots = doomed.filter { path in !doomed.contains { $0 != path && Path.isInside(path, $0) } }
    try Self.requireNothingElse(in: roots, than: module, manifest)
    if !force {
      let texts = fresh.compactMap { file in placement.path(of: file).map { ($0, Array(file.text.utf8)) } }
      try Self.requireRecoverable(roots, fresh: Dictionary(texts) { first, _ in first }, in: root)
    }
    leftoverImports = users.map(\.source).unique().flatMap { graph.scanned[$0.id].importGroups.joined() }
      .filter { $0.target === module && !wiring.contains($0.location.file) }.map(\.location)

    var editor = repository.editor
    try editor.apply(
      users.flatMap { edge in
        [false, true].map {
          ManifestEditor.Edit(module: edge.source.name, target: module.name, isForTests: $0, isAddition: false)
        }
      })
    try editor.removeExceptions { $0.module == module.name || $0.target == module.name }
    try editor.removeModules([name])
    changes = ChangeSet(root: root)
    for path in roots { changes.delete(path) }
    try changes.write(Manifest.fileName, bytes: editor.file.bytes)
    try changes.sync(editor.manifest, in: root)
  }

  /// The module of this name, or the only one that `new` would have made from it.
  private static func find(_ typed: String, in manifest: Manifest) throws -> Module {
    if let exact = manifest.module(named: typed) { return exact }
    let matches = manifest.modules.filter { $0.name == $0.kind.scaffold.prefix + typed.capitalizedFirst }
    guard matches.count < 2 else {
      throw Failure("'\(typed)' could mean \(matches.map(\.name).listed("or"))", remedy: "Give the whole name.")
    }
    return try matches.first ?? manifest.requireModule(typed)
  }

  private static func requireNothingElse(in roots: [String], than module: Module, _ manifest: Manifest) throws {
    let others = manifest.modules.filter { $0 !== module }.flatMap { other in
      [other.folder, other.tests].compactMap { $0 }.map { (other.name, $0.path) }
    }
    let kept =
      [(Manifest.fileName, Manifest.fileName)] + others
      + manifest.kinds.compactMap { $0.template.map { ("a template", $0.path) } }
    for (what, path) in kept {
      guard let root = roots.first(where: { Path.isInside(path, $0) }) else { continue }
      throw Failure("\(Path.display(root)) also holds \(what)", remedy: "Move that out first.", at: module.location)
    }
  }

  /// Nothing is lost if each file is either committed, or still as the template wrote it.
  private static func requireRecoverable(_ roots: [String], fresh: [String: [UInt8]], in root: String) throws {
    let files = try roots.flatMap { path in
      let isFolder = Files.kind(at: Path.join(root, path), followingLinks: false) == .folder
      return isFolder ? try Files.contents(of: Path.join(root, path)).map { Path.join(path, $0) } : [path]
    }
    let git = Git(at: root)
    let committed = try git?.committedFiles(under: roots) ?? []
    let unsaved = files.filter { path in
      guard !committed.contains(path), Path.name(of: path) != ".DS_Store" else { return false }
      return fresh[path] == nil || (try? Files.read(Path.join(root, path))) != fresh[path]
    }
    guard let first = unsaved.first else { return }
    let subject = unsaved.count == 1 ? "\(first) has" : "\(first) and \(unsaved.count - 1) more have"
    throw Failure(
      "\(subject) uncommitted changes, which would be lost\(git == nil ? " (this is no git checkout)" : "")",
      remedy: "Commit them first, or add --force to delete them for good.")
  }
}
