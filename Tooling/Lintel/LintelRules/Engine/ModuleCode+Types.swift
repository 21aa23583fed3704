import LintelSyntax

/// A stored instance property, with the type or extension that declares it.
struct StoredPropertySite {
  let property: DeclarationSite
  let owner: DeclarationSite
  let heldTypes: [HeldType]
}

extension DeclarationSite {
  var storedProperties: [StoredPropertySite] {
    members.compactMap { property in
      let declaration = property.declaration
      guard declaration.traits.contains(.isStored), !declaration.traits.contains(.isStatic) else { return nil }
      return StoredPropertySite(property: property, owner: self, heldTypes: tree.heldTypes(of: declaration))
    }
  }
}

extension ModuleCode {
  /// Each type that the bodies belong to, as its declaration followed by its extensions.
  ///
  /// A type from another module has extensions only. Types of one name that are private to different files, or that
  /// stand in different `#if` branches, are separate types.
  func types(of bodies: [DeclarationSite]) -> [[DeclarationSite]] {
    let sitesByName = Dictionary(grouping: bodies, by: \.qualifiedName)
    return sitesByName.values.flatMap(Self.splitIntoTypes)
  }

  /// The stored instance properties of view models that hold a type whose name ends in one of the suffixes.
  func viewModelProperties(
    holding suffixes: [StaticString]
  ) -> [(property: DeclarationSite, owner: String, held: HeldType)] {
    viewModelProperties.compactMap { stored in
      let held = stored.heldTypes.first { type in
        suffixes.contains { stored.property.tree.spelling(at: type.node.offset, endsWith: $0) }
      }
      return held.map { (stored.property, stored.owner.name, $0) }
    }
  }

  /// The types and extensions whose name has this ending.
  func bodies(endingIn suffix: StaticString) -> [DeclarationSite] {
    bodies.filter { $0.tree.spelling(at: Int($0.declaration.nameStart), endsWith: suffix) }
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
        ?? types.firstIndex { !$0[0].isPrivate }
      types[index ?? 0].append(site)
    }
    return types
  }
}
