import LintelSupport

package enum ModuleType: String, CaseIterable, Sendable {
  case library, executable, system, test, plugin, macro, binary
}

/// One entry of a list of dependencies.
package struct Dependency: Sendable {
  /// The id of the module that is depended on.
  package let module: Int
  /// In modules.yaml, or in a build file.
  package let location: Location
  /// Whether the build needs it even if no file imports it: it hosts a test, or comes with a product.
  package var isImplied: Bool = false
}

package final class Module: Sendable, Hashable {
  package let id: Int
  package let name: String
  /// Its name in its own package, which is `name` unless `import_as` differs.
  package let targetName: String
  /// The name that code imports.
  package let importName: String
  package let location: Location
  package let kind: Kind
  package let type: ModuleType
  /// For a folder module, the target that compiles its files. That is never a folder module itself.
  package let partOf: Module?
  package let folder: DeclaredPath
  package let sources: [DeclaredPath]?
  /// Patterns from the root.
  package let exclude: [String]
  package let tests: DeclaredPath?
  /// Paths outside its folder whose changes affect it.
  package let inputs: [Glob]
  /// From its own entry, or else from `assign`, or else from its kind.
  package let owner: String?
  package let group: String?
  package let dependencies: [Dependency]
  package let testDependencies: [Dependency]
  /// The kinds and modules that alone may depend on it, or nil if any may.
  package let visibleTo: [ModuleSelector]?
  /// What it must not depend on, even indirectly. The list joins those of its entry, `assign` and its kind.
  package let neverDependsOn: [ModuleSelector]
  package let tags: [String]
  /// Further names that code imports it by.
  package let aliases: [String]
  /// Modules from outside the repository that it uses. They win over the repository's own of the same name.
  package let externals: [String]
  /// Whether other repositories use its public API. Nil leaves that to the build files.
  package let hasPublicAPI: Bool?
  package let restrictions: Restrictions
  package let packaging: Packaging?
  package let strings: StringsDeclaration?
  package let bazel: ModuleBazelSettings?
  /// What its build says about it, if it is discovered.
  package let build: BuildTarget?
  /// Whether its files come from `path` or `sources` in modules.yaml. If not, they come from its build file.
  package let claimsFolder: Bool
  package let linking: Linking

  init(
    _ origin: ModuleOrigin,
    id: Int,
    partOf: Module? = nil,
    kinds: [Kind],
    assigning rules: [AssignRule],
    restrictions: Restrictions,
    names: NameTables
  ) throws {
    let fields = try origin.fields()
    self.id = id
    self.partOf = partOf
    self.restrictions = restrictions
    name = origin.name
    location = origin.location
    build = origin.discovered?.target
    targetName = try fields.text("import_as") ?? build?.moduleName ?? name
    importName = Self.importName(for: targetName)
    aliases = try fields.texts("aliases") + (build?.aliases ?? [])
    if let partOf {
      type = partOf.type == .test ? .test : .library
    } else {
      type = try fields["type"]?.choice("type") ?? build?.type ?? .library
    }

    let folder = try origin.folder(given: fields)
    self.folder = folder
    sources = try fields["sources"]?.items("'sources'").map {
      try DeclaredPath($0, "an item of 'sources'", in: folder.path)
    }
    claimsFolder = fields["path"] != nil || sources != nil
    exclude = try fields.items("exclude").map {
      try $0.path("an item of 'exclude'", in: Glob.escape(folder.path))
    }
    tests = try fields["tests"].map { try DeclaredPath($0, "'tests'") }
    inputs = try fields.items("inputs").map {
      try $0.pathPattern("an item of 'inputs'")
    }

    let assigned = Assignment(name: name, path: folder.path, type: type, by: rules)
    kind = try origin.kind(
      given: fields,
      assigned: assigned.kind,
      among: kinds,
      names: names)
    owner = try fields.text("owner") ?? assigned.owner ?? kind.owner
    group = try fields.text("group") ?? assigned.group
    tags = try (fields.texts("tags") + (assigned.tags ?? [])).unique()
    let audience = try fields.list("visible_to") { try ModuleSelector($0, names: names) }
    visibleTo = audience ?? assigned.visibleTo
    let forbidden = try fields.items("never_depends_on").map {
      try ModuleSelector(forbidding: $0, names: names)
    }
    let inherited = (assigned.neverDependsOn ?? []) + kind.neverDependsOn
    neverDependsOn = (forbidden + inherited).unique()

    dependencies = try origin.dependencies("dependencies", given: fields, names: names)
    testDependencies = try origin.dependencies("test_dependencies", given: fields, names: names)
    let fromOutside = origin.externalRequirements(names: names)
    externals = try fields.texts("external") + (build?.externals ?? []) + fromOutside
    // A product that has no module of its name may stand for any of the listed ones.
    let usesUnknownProduct = build?.listedProducts.contains(where: fromOutside.contains)
    linking = usesUnknownProduct == true || partOf != nil ? .implicit : build?.linking ?? .direct
    hasPublicAPI = try fields["public_api"]?.flag("'public_api'") ?? assigned.hasPublicAPI
    packaging = try fields["package"].map(Packaging.init)
    strings = try fields["strings"].map(StringsDeclaration.init)
    bazel = try fields["bazel"].map(ModuleBazelSettings.init)
  }

  package var isDiscovered: Bool { build != nil }

  /// Whether it is a folder of another target, and not a target of its own.
  package var isFolder: Bool { partOf != nil }

  /// The target that compiles its files: the one that it is part of, or else itself.
  package var host: Module { partOf ?? self }

  /// Where the build declares it, if it is discovered.
  package var buildFile: Location? { build?.location }

  /// Whether its list of dependencies is meant to name what it imports.
  package var listsDependencies: Bool { linking != .implicit }

  package var path: String { folder.path }

  /// The name of the test target that `tests` stands for.
  package var testTargetName: String { targetName + "Tests" }

  /// Whether the build uses it without any file importing it.
  package var needsNoImport: Bool {
    type == .macro || type == .plugin || type == .binary || type == .executable
  }

  /// A target's name as SwiftPM turns it into an identifier: `logic-core` is `logic_core`.
  package static func importName(for target: String) -> String {
    var name = target
    if !target.utf8.allSatisfy(isIdentifierByte) {
      let bytes = target.utf8.map { isIdentifierByte($0) ? $0 : UInt8(ascii: "_") }
      name = String(decoding: bytes, as: UTF8.self)
    }
    return isDigit(name.utf8.first ?? 0) ? "_" + name.dropFirst() : name
  }

  private static func isIdentifierByte(_ byte: UInt8) -> Bool {
    let lowercased = byte | 0x20
    let isLetter = lowercased >= UInt8(ascii: "a") && lowercased <= UInt8(ascii: "z")
    return isLetter || isDigit(byte) || byte == UInt8(ascii: "_") || byte >= 0x80
  }

  private static func isDigit(_ byte: UInt8) -> Bool {
    byte >= UInt8(ascii: "0") && byte <= UInt8(ascii: "9")
  }

  package static func == (left: Module, right: Module) -> Bool { left === right }
  package func hash(into hasher: inout Hasher) { hasher.combine(id) }
}
