import LintelSupport

/// A module to write into modules.yaml.
package struct ModuleEntry: Sendable {
  package var name: String
  package var kind: String
  /// Whether `assign` gives it that kind, so that the entry leaves the kind out and follows later edits there.
  package var isKindAssigned: Bool = false
  package var path: String
  /// Whether its build gives its files, so that the entry leaves the path out.
  package var isDiscovered: Bool = false
  package var type: ModuleType = .library
  package var partOf: String?
  package var importAs: String?
  package var aliases: [String] = []
  package var externals: [String] = []
  package var owner: String?
  package var group: String?
  package var tags: [String] = []
  /// Nil if the module has every file in its folder.
  package var sources: [String]?
  package var exclude: [String] = []
  package var dependencies: [String] = []
  package var tests: String?
  package var testDependencies: [String] = []
  /// Any further keys, such as `package`.
  package var otherKeys: [(key: String, value: YAMLValue)] = []

  package init(name: String, kind: String, path: String) {
    self.name = name
    self.kind = kind
    self.path = path
  }

  /// Removes `owner` if the module would get the same one from its kind.
  ///
  /// - Parameter assigned: What `assign` gives the module. An owner from there wins over the kind's.
  package mutating func omitDefaultOwner(
    assigned: Assignment,
    in manifest: Manifest
  ) {
    guard assigned.owner == nil else { return }
    if owner == manifest.kind(named: kind)?.owner { owner = nil }
  }

  /// The entry in block style, with its name on the first line.
  package func lines(indent: String = "  ") -> [String] {
    [YAML.scalar(name) + ":"] + fields.map { indent + $0 }
  }

  package var inline: String {
    "\(YAML.scalar(name)): {\(fields.joined(separator: ", "))}"
  }

  private var fields: [String] {
    let list = { (items: [String]) in items.isEmpty ? nil : YAML.list(items) }
    let values: KeyValuePairs<String, String?> = [
      "kind": isKindAssigned ? nil : YAML.scalar(kind),
      "type": type == .library ? nil : type.rawValue,
      "path": isDiscovered ? nil : YAML.scalar(Path.display(path)),
      "part_of": partOf.map(YAML.scalar),
      "import_as": importAs.map(YAML.scalar),
      "aliases": list(aliases),
      "owner": owner.map(YAML.scalar),
      "group": group.map(YAML.scalar),
      "tags": list(tags),
      "sources": sources.map(YAML.list),
      "exclude": list(exclude),
      "dependencies": list(dependencies),
      "external": list(externals),
      "tests": tests.map { YAML.scalar(Path.display($0)) },
      "test_dependencies": list(testDependencies),
    ]
    let usual = values.compactMap { key, value in value.map { "\(key): \($0)" } }
    return usual + otherKeys.map { $0.value.inline(under: $0.key) }
  }
}
