import LintelSyntax

// What types the values of a file can have.
extension UseJudge {
  /// A type, with all that it inherits from or conforms to.
  private struct Lineage {
    var names: Set<Name> = []
    /// Those of the names that are from outside the repository.
    var outside: Set<Name> = []
    /// Whether it may be any type at all, or forward the members of any.
    var isUnknown: Bool = false
    /// Whether it may inherit from a class whose own superclasses are not known.
    var hasUnknownSuperclass: Bool = false
  }

  private static let optional: Name = "Optional"
  private static let view: Name = "View"
  private static let dynamicMemberLookup: Name = "dynamicMemberLookup"

  /// Whether any expression of the file could have the type that the extension extends.
  func mayHold(typeOf body: SymbolReference) -> Bool {
    guard index.types(extendedBy: body).isEmpty, !extendsAlias(body) else {
      return true
    }
    return mayHold(outsideType: body.name)
  }

  /// Whether a value of the receiver's type could have the members of the extension.
  func mayHave(receiver: Name, membersOf body: SymbolReference) -> Bool {
    let extended = body.name
    if extended == .absent || extended == Self.optional || extendsAlias(body) {
      return true
    }
    let lineage = lineage(of: receiver)
    if lineage.isUnknown || lineage.names.contains(extended) { return true }
    let types = index.types(extendedBy: body)
    // Any extension can add a conformance, and one of an outside type is not in its lineage.
    if types.contains(where: { $0.kind == .protocol }) {
      return !lineage.outside.isEmpty
    }
    guard types.isEmpty, !SystemTypes.isValue(extended) else { return false }
    if SystemTypes.isClass(extended) { return lineage.hasUnknownSuperclass }
    if extended == Self.view {
      return !lineage.outside.allSatisfy(SystemTypes.isNeverView)
    }
    return !lineage.outside.isEmpty || StandardNames.library.contains(extended)
  }

  /// Whether the file could pass a value for a parameter of this type.
  func mayMake(valueOf type: Name, for function: SymbolReference) -> Bool {
    let declared = index.declarations(named: type, in: function.file)
    guard !declared.isEmpty else {
      if SystemTypes.isMadeByLiteral(type) { return true }
      // `.zero` makes a value without naming its type, and counts as a name from outside.
      return !SystemTypes.isConcrete(type) || mayHold(outsideType: type)
        || hasImplicitMember
    }
    return declared.contains { found in
      guard found.kind == .struct || found.kind == .enum || found.kind == .class else {
        return true
      }
      if search.hasFollowed(found) || hasImplicitMember { return true }
      let adopted = index.bodies(of: found).flatMap(\.inheritedNames)
      // A conformance may let a literal stand for it.
      return !adopted.allSatisfy(StandardNames.familiarSupertypes.contains)
    }
  }

  /// The protocols and classes that a type or extension inherits from, at any depth.
  func supertypes(of body: SymbolReference) -> (
    own: [SymbolReference], outside: [(name: Name, file: OutlinedFile)]
  ) {
    var own: [SymbolReference] = []
    var outside: [(name: Name, file: OutlinedFile)] = []
    var pending = [body]
    while let subtype = pending.popLast() {
      let isAlias = subtype.kind == .typealias
      for name in isAlias ? subtype.signature.map(\.name) : subtype.inheritedNames {
        let parents = index.declarations(named: name, in: subtype.file).filter(
          \.kind.isType)
        if parents.isEmpty { outside.append((name, subtype.file)) }
        let new = parents.filter { !own.contains($0) }
        own += new
        pending += new
      }
    }
    return (own, outside)
  }

  private var hasImplicitMember: Bool {
    file.outline.mentions.contains { mention in
      mention.roles.contains(.member)
        && sites.sites(of: mention.name).contains(where: \.isImplicitMember)
    }
  }

  private func extendsAlias(_ body: SymbolReference) -> Bool {
    let first = body.signature.first?.name ?? body.name
    let declared = index.declarations(named: first, in: body.file)
    return index.types(extendedBy: body).isEmpty
      && declared.contains(where: \.kind.isType)
  }

  /// A value comes from a literal, from a type that is written, or from a name that an outside module declares.
  private func mayHold(outsideType type: Name) -> Bool {
    if search.isWritten(type) || SystemTypes.isMadeByLanguage(type) { return true }
    let isConcrete = SystemTypes.isConcrete(type)
    guard isConcrete || type == Self.view else { return true }
    let inSignatures = search.found.lazy.flatMap(\.signature)
    guard SystemTypes.isOfInterface(type) else {
      return !outsideNames.isEmpty || inSignatures.contains(where: isOutsideName)
    }
    if file.outsideImports.contains(where: { $0 != "Foundation" }) { return true }
    let names = outsideNames + inSignatures.filter(isOutsideName)
    return names.contains {
      $0.roles.contains(.capitalized) && !SystemTypes.isOfFoundation($0.name)
    }
  }

  private func isOutsideName(_ mention: Mention) -> Bool {
    guard mention.roles.contains(.capitalized) else { return false }
    return reachedTypes[mention.name] == nil
      && !StandardNames.library.contains(mention.name)
  }

  private func lineage(of receiver: Name) -> Lineage {
    var lineage = Lineage(names: [receiver])
    let types = reachedTypes[receiver] ?? []
    // The name of a nested type may also be that of an outside one.
    if SystemTypes.isConcrete(receiver) {
      add(outside: receiver, mayBeSuperclass: true, to: &lineage)
    } else if types.allSatisfy({ $0.parent != nil && $0.file !== file }) {
      lineage.isUnknown = true
    }
    var visited = Set(types)
    var pending = types
    while let type = pending.popLast() {
      let forwards = type.signature.contains { $0.name == Self.dynamicMemberLookup }
      if !type.isNominalType || forwards { lineage.isUnknown = true }
      for (name, mayBeSuperclass) in parents(of: type) {
        lineage.names.insert(name)
        let parents =
          reachedTypes[name] ?? index.declarations(named: name).filter(\.kind.isType)
        if parents.isEmpty {
          add(outside: name, mayBeSuperclass: mayBeSuperclass, to: &lineage)
        }
        pending += parents.filter { visited.insert($0).inserted }
      }
    }
    return lineage
  }

  /// Only the first name after a class can be its superclass. A protocol can require one anywhere in its header.
  private func parents(of type: SymbolReference) -> [(
    name: Name, mayBeSuperclass: Bool
  )] {
    if type.kind == .protocol {
      return type.signature.filter { !$0.roles.contains(.attribute) }.map {
        ($0.name, true)
      }
    }
    let superclass =
      type.kind == .class || type.kind == .actor ? type.inheritedNames.first : nil
    return index.bodies(of: type).flatMap(\.inheritedNames).map {
      ($0, $0 == superclass)
    }
  }

  private func add(outside name: Name, mayBeSuperclass: Bool, to lineage: inout Lineage) {
    lineage.outside.insert(name)
    lineage.names.formUnion(SystemTypes.superclasses(of: name))
    let isKnown = SystemTypes.isConcrete(name) || StandardNames.library.contains(name)
    if mayBeSuperclass, !isKnown { lineage.hasUnknownSuperclass = true }
  }
}
