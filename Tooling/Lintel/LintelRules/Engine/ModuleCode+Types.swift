import LintelSyntax

extension ModuleCode {
  /// Each type whose name has this ending, as its declaration followed by its extensions.
  ///
  /// A type from another module has extensions only. Types of one name that are private to different files, or that
  /// stand in different `#if` branches, are separate types.
  func types(endingIn suffix: StaticString) -> [[DeclarationSite]] {
    let sites = declarations { declaration, file in
      declaration.kind.hasMembers
        && file.name(declaration.identifier, endsWith: suffix)
    }
    let sitesByName = Dictionary(grouping: sites) { site in
      site.facts.qualifiedName(of: site.declaration)
    }
    return sitesByName.values.flatMap(Self.splitIntoTypes)
  }

  /// Groups declarations of one name by type. An extension joins the type in its file, or else a visible one.
  private static func splitIntoTypes(
    _ sites: [DeclarationSite]
  ) -> [[DeclarationSite]] {
    let extensions = sites.filter { $0.declaration.kind == .extension }
    var types = sites.filter { $0.declaration.kind != .extension }.map { [$0] }
    guard !types.isEmpty else { return [extensions] }
    for site in extensions {
      let index =
        types.firstIndex { $0[0].file == site.file }
        ?? types.firstIndex { !$0[0].declaration.traits.contains(.isPrivate) }
      types[index ?? 0].append(site)
    }
    return types
  }
}
