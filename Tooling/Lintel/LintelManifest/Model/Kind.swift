import LintelSupport

/// The policy for one kind of module.
package final class Kind: Sendable {
  package let id: Int
  package let name: String
  /// The ids of the kinds that it may depend on.
  package let mayDependOn: [Int]
  package let testsMayDependOn: [Int]
  /// Nil allows any outside module.
  package let mayImport: [NamePattern]?
  package let neverDependsOn: [ModuleSelector]
  package let allowsTestable: Bool
  package let rules: Set<String>
  /// The owner of each of its modules that gets none from its own entry or from `assign`.
  package let owner: String?
  package let template: DeclaredPath?
  package let scaffold: Scaffold
  package let ownedFolders: [OwnedFolder]
  package let layers: [Layer]

  init(_ entry: Node.Pair, id: Int, names: NameTables) throws {
    let fields = try Record.kind.read(entry.value)
    self.id = id
    name = entry.key
    mayDependOn = try names.kinds.indices(of: fields.items("may_depend_on"))
    testsMayDependOn = try names.kinds.indices(of: fields.items("tests_may_depend_on"))
    mayImport = try fields.optionalTexts("may_import")?.map(NamePattern.init)
    neverDependsOn = try fields.items("never_depends_on").map {
      try ModuleSelector(forbidding: $0, names: names)
    }
    allowsTestable = try fields.flag("allow_testable")
    rules = try names.optInRules(fields.flattenedItems("rules"))
    owner = try fields.text("owner")
    template = try fields["template"].map { try DeclaredPath($0, "'template'") }
    scaffold = try Scaffold(fields["scaffold"], kind: entry.key, names: names)
    ownedFolders = try fields.entries("owns").map(OwnedFolder.init)
    let entries = try fields.entries("layers")
    let layerNames = NameTable("layer", entries.map(\.key))
    layers = try entries.enumerated().map { id, entry in
      try Layer(entry, id: id, layerNames: layerNames, names: names)
    }
  }

  /// Whether an opt-in or custom rule is on for it, or for one of its layers.
  package func hasRule(_ id: String) -> Bool {
    rules.contains(id) || layers.contains { $0.rules.contains(id) }
  }
}

/// A folder that belongs to a module and lies outside it, such as its part of a server that all modules share.
package struct OwnedFolder: Hashable, Sendable {
  /// The folder of the template that fills it.
  package let name: String
  /// From the root, with placeholders.
  package let path: String

  fileprivate init(_ entry: Node.Pair) throws {
    name = try entry.keyNode.path("a folder of the template")
    path = try entry.value.path("a folder under 'owns'")
    let placeholders = ["{{Module}}", "{{Name}}", "{{id}}", "{{slug}}"]
    guard placeholders.contains(where: { path.contains($0) }) else {
      throw Failure(
        "every module of the kind would own '\(path)', and removing one would delete it",
        remedy: "Put {{Module}}, {{Name}}, {{id}} or {{slug}} in the path.",
        at: entry.value.location)
    }
  }
}

/// A folder in each module of a kind, with a narrower policy than the kind's.
package final class Layer: Sendable {
  package let id: Int
  package let name: String
  /// The folder, from the module's own.
  package let path: String
  /// The ids of the other layers whose types it may name.
  package let mayUse: [Int]
  package let mayDependOn: [Int]
  package let mayImport: [NamePattern]?
  package let rules: Set<String>

  fileprivate init(
    _ entry: Node.Pair,
    id: Int,
    layerNames: NameTable,
    names: NameTables
  ) throws {
    let fields = try Record.layer.read(entry.value)
    self.id = id
    name = entry.key
    path = try entry.keyNode.path("a layer")
    mayUse = try layerNames.indices(of: fields.items("may_use"))
    mayDependOn = try names.kinds.indices(of: fields.items("may_depend_on"))
    mayImport = try fields.optionalTexts("may_import")?.map(NamePattern.init)
    rules = try names.optInRules(fields.flattenedItems("rules"))
  }
}
