import LintelBuilds
import LintelFiles
import LintelGeneration
import LintelManifest
import LintelSources
import LintelSupport

/// The plan for `lintel new`: a module's files, its entry in modules.yaml, and the generated files.
package struct NewModule {
  /// The names of the modules that its template makes.
  package let modules: [String]
  package private(set) var changes: ChangeSet
  /// The lines that modules.yaml gains for it.
  package let declaration: [String]
  /// The id that the app knows it by, if it is plugged in.
  package let featureID: String?
  /// What to add to a build that does not have it yet.
  package let buildAdvice: [String]

  /// - Parameter item: What the template's `{{Item}}` stands for. By default it follows from the name.
  package init(
    kind kindName: String, name typed: String, item: String? = nil, owner: String?, dependencies: [String],
    in repository: Repository
  ) throws {
    let root = repository.root
    let manifest = repository.manifest
    guard let kind = manifest.kinds.first(where: { $0.name == kindName }) else {
      throw Failure.unknown("kind", kindName, among: manifest.kinds.map(\.name))
    }
    let name = try ModuleName.make(from: typed, kind: kind, in: manifest)
    var template = try Template(of: kind, in: root)
    template.item = try item.map(ModuleName.typeName)
    let existing = try repository.index()
    template.takenNames = try GeneratorInput(manifest: manifest, index: existing).schemaNames()
    let extras = try dependencies.map(manifest.requireModule)
    let placement = try Placement(forNew: name, of: kind, in: manifest)
    var entries = try ScaffoldEntries(name: name, kind: kind, placement: placement, manifest: manifest)
      .entries(hasTests: template.hasTests, extras: extras.map(\.name))
    for index in entries.indices {
      let assigned = manifest.assignment(
        name: entries[index].name, path: entries[index].path, type: entries[index].type)
      let given = owner ?? kind.scaffold.owner
      let inherited = assigned.owner ?? manifest.kind(named: entries[index].kind)?.owner
      if given != nil || inherited == nil {
        entries[index].owner = try Self.validOwner(given ?? kind.owner, of: kind, in: manifest)
      }
    }
    for folder in [placement.sources] + entries.compactMap(\.tests) + placement.owned.values.sorted() {
      try Self.requireFree(folder, in: root)
    }

    changes = ChangeSet(root: root)
    for file in try template.render(for: name, of: kind, imports: extras.filter { !$0.needsNoImport }.map(\.importName))
    {
      if let path = placement.path(of: file) { try changes.create(path, text: file.text) }
    }
    try Self.requireFreeFileNames(in: Array(placement.owned.values), of: changes, among: existing, manifest)
    // The build files are read as they will be, since the template may hold one, or a pattern may match the new folder.
    let index = existing.adding(changes.changes.map { ($0.path, $0.bytes) })
    var editor = repository.editor
    if !manifest.discovery.isEmpty {
      editor.discovered = try BuildSurvey(discovering: manifest.discovery, in: index).modules
    }
    let arrivals = editor.discovered.filter { manifest.module(named: $0.name) == nil }
    let listed = entries.compactMap { $0.remainder(beside: arrivals, in: manifest) }
    declaration = listed.flatMap { $0.lines() }
    try editor.add(listed)

    let app = manifest.generation.features.flatMap { $0.kind === kind ? $0.app : nil }
    if let app {
      try editor.apply([ManifestEditor.Edit(module: app.name, target: name, isForTests: false, isAddition: true)])
    }
    let added = editor.manifest.modules.filter { manifest.module(named: $0.name) == nil }
    for module in added { try Self.requireAllowedDependencies(of: module, in: editor.manifest) }
    modules = added.map(\.name)
    featureID = app.map { _ in kind.scaffold.shortName(of: name).lowercased() }
    buildAdvice = try BuildAdvice(
      for: entries, newFiles: changes.changes.map(\.path), in: editor.manifest, index: index
    ).lines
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
    let existing = Path.ancestors(of: parent).lazy.compactMap { Files.realPath(Path.join(root, $0)) }.first ?? root
    guard Path.isInside(existing, root) else {
      throw Failure("a link takes \(parent) out of the repository", remedy: "Set 'folder' under the kind's 'scaffold'.")
    }
  }

  /// An owned folder is compiled with the module that it lies in, and Swift refuses two files of one name there.
  private static func requireFreeFileNames(
    in folders: [String], of changes: ChangeSet, among index: FileIndex, _ manifest: Manifest
  )
    throws
  {
    for path in changes.changes.map(\.path) where path.hasSuffix(".swift") {
      guard folders.contains(where: { Path.isInside(path, $0) }) else { continue }
      let hosts = manifest.modules.map(\.path).filter { Path.isInside(path, $0) }
      guard let host = hosts.max(by: { $0.count < $1.count }) else { continue }
      if let other = index.paths(named: { $0 == Path.name(of: path) }).first(where: { Path.isInside($0, host) }) {
        throw Failure("\(path) would be compiled beside \(other), which has its name", remedy: "Choose another name.")
      }
    }
  }

  private static func requireAllowedDependencies(of module: Module, in manifest: Manifest) throws {
    for (entries, isForTests) in [(module.dependencies, false), (module.testDependencies, true)] {
      let scope = SourceScope(module, isTestFolder: isForTests)
      for target in entries.map({ manifest.modules[$0.module] }) {
        guard let ban = scope.ban(on: target) else { continue }
        let (reason, remedy) = manifest.explain(ban, from: scope, to: target)
        throw Failure("\(module.name) cannot depend on \(target.name): \(reason)", remedy: remedy)
      }
    }
  }
}
