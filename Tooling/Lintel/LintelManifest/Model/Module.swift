import LintelSupport

package enum ModuleType: String, CaseIterable, Sendable {
  case library, executable, system, test, plugin, macro, binary
}

/// A path from the root, and where modules.yaml gives it.
package struct Place: Sendable {
  package let path: String
  package let location: Location

  init(_ node: Node, _ what: String, in folder: String = "") throws {
    path = try node.path(what, in: folder)
    location = node.location
  }
}

/// One entry of a list of dependencies.
package struct Dependency: Sendable {
  /// The id of the module that is depended on.
  package let module: Int
  package let location: Location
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
  package let folder: Place
  package let sources: [Place]?
  /// Patterns from the root.
  package let exclude: [String]
  package let tests: Place?
  /// Paths outside its folder whose change reaches it.
  package let inputs: [Glob]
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
  let aliases: [String]
  /// Modules from outside the repository that it uses. They win over the repository's own of the same name.
  package let externals: [String]
  package let restrictions: Restrictions
  package let packaging: Packaging?

  init(_ entry: Node.Pair, id: Int, kinds: [Kind], restrictions: Restrictions, names: Directories) throws {
    let fields = try Record.module.read(entry.value, at: entry.keyNode.location)
    func dependencyList(_ key: String) throws -> [Dependency] {
      var list: [Dependency] = []
      for node in try fields.items(key) {
        let module = try names.modules.index(of: node)
        // Merging two branches that each added it leaves a name twice, and means it once.
        if !list.contains(where: { $0.module == module }) {
          list.append(Dependency(module: module, location: node.location))
        }
      }
      return list
    }
    self.id = id
    name = entry.key
    targetName = try fields.text("import_as") ?? entry.key
    importName = Self.importName(for: targetName)
    location = entry.keyNode.location
    kind = kinds[try names.kinds.index(of: fields.required("kind"))]
    type = try fields["type"]?.choice("type") ?? .library
    let folder = try Place(fields.required("path"), "'path'")
    self.folder = folder
    sources = try fields["sources"]?.items("'sources'").map { try Place($0, "an item of 'sources'", in: folder.path) }
    exclude = try fields.items("exclude").map { try $0.path("an item of 'exclude'", in: Glob.escape(folder.path)) }
    tests = try fields["tests"].map { try Place($0, "'tests'") }
    inputs = try fields.items("inputs").map { try $0.pathPattern("an item of 'inputs'") }
    owner = try fields.text("owner")
    group = try fields.text("group")
    dependencies = try dependencyList("dependencies")
    testDependencies = try dependencyList("test_dependencies")
    visibleTo =
      fields.has("visible_to") ? try fields.items("visible_to").map { try ModuleSelector($0, names: names) } : nil
    neverDependsOn = try
      (fields.items("never_depends_on").map { try ModuleSelector(avoided: $0, names: names) } + kind.neverDependsOn)
      .unique()
    tags = try fields.texts("tags")
    aliases = try fields.texts("aliases")
    externals = try fields.texts("external")
    self.restrictions = restrictions
    packaging = try fields["package"].map(Packaging.init)
  }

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
