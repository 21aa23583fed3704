import LintelManifest

/// A change to one key of a module in modules.yaml, which affects the policy or what is checked.
package struct ModuleChange: Sendable {
  package let module: Module
  /// The key in modules.yaml, such as `kind`.
  package let key: String
  package let before: String?
  package let after: String?

  /// The keys whose values differ between two versions of a module.
  static func all(from old: Module, to new: Module) -> [ModuleChange] {
    zip(values(of: old), values(of: new)).compactMap { before, after in
      guard before.value != after.value else { return nil }
      return ModuleChange(
        module: new, key: after.key, before: before.value, after: after.value)
    }
  }

  /// The keys that are compared, each with its value as a report shows it.
  private static func values(of module: Module) -> KeyValuePairs<String, String?> {
    // What a module inherits from its kind shows as a change to `kind` or to `kinds`.
    let inherited = module.kind.neverDependsOn
    let ownBans = module.neverDependsOn.filter { !inherited.contains($0) }
    return [
      "kind": module.kind.name,
      "type": module.type.rawValue,
      "part_of": module.partOf?.name,
      "import_as": module.targetName,
      "aliases": list(module.aliases),
      "external": list(module.externals),
      "exclude": list(module.exclude),
      "sources": module.sources.map { list($0.map(\.path)) ?? "nothing" },
      "owner": module.owner,
      "group": module.group,
      "tags": list(module.tags),
      "visible_to": module.visibleTo.map { list($0.map(\.text)) ?? "nothing" },
      "never_depends_on": list(ownBans.map(\.text)),
    ]
  }

  private static func list(_ names: [String]) -> String? {
    names.isEmpty ? nil : names.sorted().joined(separator: ", ")
  }
}
