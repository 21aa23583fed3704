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
  /// The module's feature id, if it is registered in the app.
  package let featureID: String?
  /// What to add to a build that does not have it yet.
  package let buildAdvice: [String]

  /// - Parameter item: What the template's `{{Item}}` stands for. By default it follows from the name.
  package init(
    kind kindName: String,
    name typed: String,
    item: String? = nil,
    owner: String?,
    dependencies: [String],
    in repository: Repository
  ) throws {
    let root = repository.root
    let manifest = repository.manifest
    let kind = try manifest.requireKind(kindName)
    let name = try ModuleName.make(from: typed, kind: kind, in: manifest)
    var template = try Template(of: kind, in: root)
    template.item = try item.map(ModuleName.typeName)
    let existing = try repository.index()
    let input = GeneratorInput(manifest: manifest, index: existing)
    template.takenNames = try input.schemaNames()
    let extras = try dependencies.map(manifest.requireModule)
    let placement = try Placement(forNew: name, of: kind, in: manifest)
    let scaffolded = ScaffoldEntries(name: name, kind: kind, placement: placement, manifest: manifest)
    var entries = try scaffolded.entries(hasTests: template.hasTests, extras: extras.map(\.name))
    let part = FolderPlacement(for: kind, at: placement, in: manifest)
    if let part { entries = entries.map(part.entry) }
    for (index, entry) in entries.enumerated() {
      let assigned = manifest.assignment(name: entry.name, path: entry.path, type: entry.type)
      let given = owner ?? kind.scaffold.owner
      let inherited = assigned.owner ?? manifest.kind(named: entry.kind)?.owner
      if given != nil || inherited == nil {
        entries[index].owner = try Self.validOwner(given ?? kind.owner, of: kind, in: manifest)
      }
    }
    let testFolders = entries.compactMap(\.tests)
    let ownedFolders = placement.owned.values.sorted()
    for folder in [placement.sources] + testFolders + ownedFolders {
      try Self.requireAvailable(folder, in: root)
    }

    changes = ChangeSet(root: root)
    let imports = extras.filter { !$0.needsNoImport }.map(\.importName)
    for file in try template.render(for: name, of: kind, imports: imports) {
      guard let path = placement.path(of: file) else { continue }
      if part != nil, file.destination == .tests { continue }
      try changes.create(path, text: file.text)
    }
    let newFiles = changes.changes.map(\.path)
    for path in newFiles where ownedFolders.contains(where: { Path.isInside(path, $0) }) {
      try Self.requireUniqueFileName(path, among: existing, in: manifest)
    }

    // Discovery runs with the new files in place. The template may hold a build file, or a pattern may match its folder.
    let index = existing.adding(changes.changes.map { ($0.path, $0.bytes) })
    var editor = repository.editor
    if !manifest.discovery.isEmpty {
      let survey = try BuildSurvey(discovering: manifest.discovery, in: index)
      editor.discovered = try manifest.placingFolders(in: survey.modules)
    }
    if let step = part?.missingStep(given: editor.discovered) {
      modules = [name]
      declaration = []
      featureID = nil
      let isFound = manifest.modules.contains { $0.partOf === part?.host && $0.isDiscovered }
      buildAdvice = [step] + (isFound ? [] : ["Then add under 'modules': \(entries[0].inline)"])
      return
    }
    let discovered = editor.discovered.filter { manifest.module(named: $0.name) == nil }
    let listed = entries.compactMap { $0.reduced(given: discovered, in: manifest) }
    declaration = listed.flatMap { $0.lines() }
    try editor.add(listed)

    let app = manifest.generation.features.flatMap { $0.kind === kind && part == nil ? $0.app : nil }
    if let app {
      let edit = ManifestEditor.Edit(module: app.name, target: name, isForTests: false, isAddition: true)
      try editor.apply([edit])
    }
    let updated = editor.manifest
    let added = updated.modules.filter { manifest.module(named: $0.name) == nil }
    for module in added {
      try Self.requireAllowedDependencies(of: module, in: updated)
    }
    modules = added.map(\.name)
    featureID = app.map { _ in kind.scaffold.shortName(of: name).lowercased() }
    let targets = entries.filter { $0.partOf == nil }
    let advice = try BuildAdvice(for: targets, newFiles: newFiles, in: updated, index: index)
    buildAdvice = advice.lines
    try changes.write(Manifest.fileName, bytes: editor.file.bytes)
    try changes.sync(updated, in: root)
  }

  private static func validOwner(_ owner: String?, of kind: Kind, in manifest: Manifest) throws -> String? {
    guard let owner = owner?.trimmed else {
      guard kind.rules.contains("missing-owner") else { return nil }
      throw Failure("every \(kind.name) needs an owner", remedy: "Add --owner @org/team.")
    }
    guard !owner.isEmpty, owner.printable == owner else {
      throw Failure(
        "'\(owner)' cannot be an owner",
        remedy: "Give a team on one line, such as --owner @org/team.")
    }
    if manifest.generation.codeowners != nil { _ = try CodeOwners.handles(in: owner) }
    return owner
  }

  private static func requireAvailable(_ folder: String, in root: String) throws {
    let parent = Path.parent(of: folder)
    let name = Path.name(of: folder).lowercased()
    let siblings = (try? Files.entries(of: Path.join(root, parent))) ?? []
    if let taken = siblings.first(where: { $0.name.lowercased() == name }) {
      throw Failure(
        "\(Path.join(parent, taken.name)) already exists",
        remedy: "Choose another name, or move that away first.")
    }
    let realAncestors = Path.ancestors(of: parent).compactMap {
      Files.realPath(Path.join(root, $0))
    }
    guard Path.isInside(realAncestors.first ?? root, root) else {
      throw Failure(
        "a link takes \(parent) out of the repository",
        remedy: "Set 'folder' under the kind's 'scaffold'.")
    }
  }

  /// A file in an owned folder is compiled with the module around it, and Swift refuses two files with the same name.
  private static func requireUniqueFileName(_ path: String, among index: FileIndex, in manifest: Manifest) throws {
    guard path.hasSuffix(".swift") else { return }
    let enclosing = manifest.modules.map(\.path).filter { Path.isInside(path, $0) }
    guard let innermost = enclosing.max(by: { $0.count < $1.count }) else { return }
    let sameName = index.paths(named: { $0 == Path.name(of: path) })
    if let other = sameName.first(where: { Path.isInside($0, innermost) }) {
      throw Failure(
        "\(path) would be compiled beside \(other), which has its name",
        remedy: "Choose another name.")
    }
  }

  private static func requireAllowedDependencies(of module: Module, in manifest: Manifest) throws {
    for isForTests in [false, true] {
      let scope = SourceScope(module, isTestFolder: isForTests)
      for dependency in module.dependencies(forTests: isForTests) {
        let target = manifest.modules[dependency.module]
        guard let ban = scope.ban(on: target) else { continue }
        let (reason, remedy) = manifest.explain(ban, from: scope, to: target)
        throw Failure(
          "\(module.name) cannot depend on \(target.name): \(reason)",
          remedy: remedy)
      }
    }
  }
}
