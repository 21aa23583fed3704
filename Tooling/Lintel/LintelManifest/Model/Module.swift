import LintelSupport

package enum ModuleType: String, CaseIterable, Sendable {
  case library, executable, system, test, plugin, macro, binary
}

/// A path from the root, and where modules.yaml or a build file gives it.
package struct DeclaredPath: Sendable {
  package let path: String
  package let location: Location
}

extension DeclaredPath {
  init(_ node: Node, _ what: String, in folder: String = "") throws {
    path = try node.path(what, in: folder)
    location = node.location
  }
}

/// One entry of a list of dependencies.
package struct Dependency: Sendable {
  /// The id of the module that is depended on.
  package let module: Int
  /// In modules.yaml, or in a build file.
  package let location: Location
  /// Whether the build has it for another reason than an import: it hosts a test, or comes with a product.
  package var isImplied: Bool = false
}

package final class Module: Sendable, Hashable {
  package let id: Int
  package let name: String
  /// Its name in its own package, which is `name` unless `import_as` differs.
  package let targetName: String
  /// What follows `import`.
  package let importName: String
  package let location: Location
  package let kind: Kind
  package let type: ModuleType
  package let folder: DeclaredPath
  package let sources: [DeclaredPath]?
  /// Patterns from the root.
  package let exclude: [String]
  package let tests: DeclaredPath?
  /// Paths outside its folder whose change reaches it.
  package let inputs: [Glob]
  /// From its own entry, or else from `assign`, or else from its kind.
  package let owner: String?
  package let group: String?
  package let dependencies: [Dependency]
  package let testDependencies: [Dependency]
  /// The kinds and modules that alone may depend on it, or nil if any may.
  package let visibleTo: [ModuleSelector]?
  /// What it must not reach, even through others, by its own entry or by its kind.
  package let neverDependsOn: [ModuleSelector]
  package let tags: [String]
  /// Further names that code imports it by.
  package let aliases: [String]
  /// Modules from outside the repository that it uses. They win over the repository's own of the same name.
  package let externals: [String]
  package let restrictions: Restrictions
  package let packaging: Packaging?
  package let strings: StringsDeclaration?
  package let bazel: ModuleBazelSettings?
  /// What its build says about it, if it is discovered.
  package let build: BuildTarget?
  /// Whether it has the files of its `path` or its `sources`. A discovered module has those that its build names.
  package let claimsFolder: Bool
  package let linking: Linking

  init(
    _ origin: ModuleOrigin, id: Int, kinds: [Kind], assigning rules: [AssignRule], restrictions: Restrictions,
    names: Directories
  ) throws {
    let fields = try origin.fields()
    self.id = id
    self.restrictions = restrictions
    name = origin.name
    location = origin.location
    build = origin.discovered?.target
    targetName = try fields.text("import_as") ?? build?.moduleName ?? name
    importName = Self.importName(for: targetName)
    aliases = try fields.texts("aliases") + (build?.aliases ?? [])
    type = try fields["type"]?.choice("type") ?? build?.type ?? .library

    let folder = try origin.folder(given: fields)
    self.folder = folder
    sources = try fields["sources"]?.items("'sources'").map {
      try DeclaredPath($0, "an item of 'sources'", in: folder.path)
    }
    claimsFolder = fields["path"] != nil || sources != nil
    exclude = try fields.items("exclude").map { try $0.path("an item of 'exclude'", in: Glob.escape(folder.path)) }
    tests = try fields["tests"].map { try DeclaredPath($0, "'tests'") }
    inputs = try fields.items("inputs").map { try $0.pathPattern("an item of 'inputs'") }

    let assigned = Assignment(name: name, path: folder.path, type: type, by: rules)
    kind = try origin.kind(given: fields, assigned: assigned.kind, among: kinds, names: names)
    owner = try fields.text("owner") ?? assigned.owner ?? kind.owner
    group = try fields.text("group") ?? assigned.group
    tags = try (fields.texts("tags") + (assigned.tags ?? [])).unique()
    visibleTo = try fields.list("visible_to") { try ModuleSelector($0, names: names) } ?? assigned.visibleTo
    let avoided = try fields.items("never_depends_on").map { try ModuleSelector(avoided: $0, names: names) }
    neverDependsOn = (avoided + (assigned.neverDependsOn ?? []) + kind.neverDependsOn).unique()

    dependencies = try origin.dependencies("dependencies", given: fields, names: names)
    testDependencies = try origin.dependencies("test_dependencies", given: fields, names: names)
    let unplaced = origin.unplacedRequirements(names: names)
    externals = try fields.texts("external") + (build?.externals ?? []) + unplaced
    // A product that has no module of its name may stand for any of the listed ones.
    linking = build?.listedProducts.contains(where: unplaced.contains) == true ? .implicit : build?.linking ?? .direct
    packaging = try fields["package"].map(Packaging.init)
    strings = try fields["strings"].map(StringsDeclaration.init)
    bazel = try fields["bazel"].map(ModuleBazelSettings.init)
  }

  package var isDiscovered: Bool { build != nil }

  /// Where the build declares it, if it is discovered.
  package var buildFile: Location? { build?.location }

  /// Whether its list of dependencies is meant to name what it imports.
  package var listsDependencies: Bool { linking != .implicit }

  package var path: String { folder.path }

  /// The name of the test target that `tests` stands for.
  package var testTargetName: String { targetName + "Tests" }

  /// Whether the build uses it without any file importing it.
  package var needsNoImport: Bool { type == .macro || type == .plugin || type == .binary || type == .executable }

  /// A target's name as SwiftPM turns it into an identifier: `logic-core` is `logic_core`.
  package static func importName(for target: String) -> String {
    let isKept = { (byte: UInt8) in byte >= 0x80 || (byte | 0x20) &- 0x61 < 26 || byte &- 0x30 < 10 || byte == 0x5F }
    let name =
      target.utf8.allSatisfy(isKept)
      ? target : String(decoding: target.utf8.map { isKept($0) ? $0 : 0x5F }, as: UTF8.self)
    return (name.utf8.first ?? 0) &- 0x30 < 10 ? "_" + name.dropFirst() : name
  }

  package static func == (left: Module, right: Module) -> Bool { left === right }
  package func hash(into hasher: inout Hasher) { hasher.combine(id) }
}
