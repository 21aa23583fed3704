import LintelSyntax

extension ModuleCode {
  /// Each type whose name has this ending, as its declaration followed by its extensions.
  ///
  /// A type from another module has extensions only. Types of one name that are private to different files, or that
  /// stand in different `#if` branches, are separate types.
  func types(endingIn suffix: StaticString) -> [[Site]] {
    let sites = declarations { $0.kind.hasMembers && $1.name($0.identifier, endsWith: suffix) }
    let groups = Dictionary(grouping: sites) { $0.facts.qualifiedName(of: $0.declaration) }
    return groups.values.flatMap { sites -> [[Site]] in
      let extensions = sites.filter { $0.declaration.kind == .extension }
      var types = sites.filter { $0.declaration.kind != .extension }.map { [$0] }
      guard !types.isEmpty else { return [extensions] }
      for part in extensions {
        let inSameFile = types.firstIndex { $0[0].file == part.file }
        types[inSameFile ?? types.firstIndex { !$0[0].declaration.traits.contains(.isPrivate) } ?? 0].append(part)
      }
      return types
    }
  }
}
