import LintelGeneration
import LintelManifest
import LintelSources
import LintelSupport

/// The plan for `lintel new`: a module's files, its entry in modules.yaml, and the generated files.
package struct NewModule {
  package let name: String
  package private(set) var changes: ChangeSet
  /// The lines that modules.yaml gains for it.
  package let declaration: [String]
  /// The id that the app knows it by, if it is plugged in.
  package let featureID: String?

  package init(
    kind kindName: String, name typed: String, owner: String?, dependencies: [String], in repository: Repository
  ) throws {
    let (root, manifest) = (repository.root, repository.manifest)
    guard let kind = manifest.kinds.first(where: { $0.name == kindName }) else {
      throw Failure.unknown("kind", kindName, among: manifest.kinds.map(\.name))
    }
    name = try ModuleName.make(from: typed, kind: kind, in: manifest)
    let template = try Template(of: kind, in: root)
    let extras = try dependencies.map(manifest.requireModule)

    var entry = ModuleEntry(
      name: name, kind: kind.name, path: Path.join(Placement.parentFolder(for: kind, in: manifest), name))
    entry.owner = try Self.validOwner(owner ?? kind.scaffold.owner, of: kind, in: manifest)
    entry.dependencies = (kind.scaffold.dependencies + extras.map(\.name)).unique()
    entry.tests = template.hasTests ? "Tests/\(name)Tests" : nil
    entry.testDependencies = template.hasTests ? kind.scaffold.testDependencies : []
    for folder in [entry.path, entry.tests].compactMap({ $0 }) { try Self.requireFree(folder, in: root) }
    declaration = entry.lines()

    var editor = repository.editor
    try editor.add(entry)
    let app = manifest.generation.features.flatMap { $0.kind === kind ? $0.app : nil }
    if let app {
      try editor.apply([ManifestEditor.Edit(module: app.name, target: name, isForTests: false, isAddition: true)])
    }
    let module = try editor.manifest.requireModule(name)
    try Self.requireAllowedDependencies(of: module, in: editor.manifest)
    featureID = app.map { _ in kind.scaffold.shortName(of: module.name).lowercased() }

    changes = ChangeSet(root: root)
    let placement = Placement(of: module, in: editor.manifest)
    for file in try template.render(for: name, of: kind, imports: extras.filter { !$0.needsNoImport }.map(\.importName))
    {
      if let path = placement.path(of: file) { try changes.create(path, text: file.text) }
    }
    try changes.write(Manifest.fileName, bytes: editor.file.bytes)
    try changes.sync(editor.manifest, in: root)
  }

  private static func validOwner(_ owner: String?, of kind: Kind, in manifest: Manifest) throws -> String? {
    guard let owner = owner?.trimmed else {
      guard kind.rules.contains("missing-owner") else { return nil }
      throw Failure("every \(kind.name) needs an owner", remedy: "Add --owner @org/team.")
    }
    guard !owner.isEmpty, owner.printable == owner else {
      throw Failure("'\(owner)' cannot be an owner", remedy: "Give a team on one line, such as --owner @org/team.")
    }
    if manifest.generation.codeowners != nil { _ = try CodeOwners.handles(in: owner) }
    return owner
  }

  private static func requireFree(_ folder: String, in root: String) throws {
    let parent = Path.parent(of: folder)
    let siblings = (try? Files.entries(of: Path.join(root, parent))) ?? []
    if let taken = siblings.first(where: { $0.name.lowercased() == Path.name(of: folder).lowercased() }) {
      throw Failure(
        "\(Path.join(parent, taken.name)) already exists", remedy: "Choose another name, or move that away first.")
    }
    let existing = Path.lineage(of: parent).lazy.compactMap { Files.realPath(Path.join(root, $0)) }.first ?? root
    guard Path.isInside(existing, root) else {
      throw Failure("a link takes \(parent) out of the repository", remedy: "Set 'folder' under the kind's 'scaffold'.")
    }
  }

  private static func requireAllowedDependencies(of module: Module, in manifest: Manifest) throws {
    for (entries, isForTests) in [(module.dependencies, false), (module.testDependencies, true)] {
      let part = Part(module, isTestFolder: isForTests)
      for target in entries.map({ manifest.modules[$0.module] }) {
        guard let ban = part.ban(on: target) else { continue }
        let (reason, remedy) = manifest.explain(ban, from: part, to: target)
        throw Failure("\(module.name) cannot depend on \(target.name): \(reason)", remedy: remedy)
      }
    }
  }
}
