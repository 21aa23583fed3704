import LintelSupport
import LintelSyntax

/// The extensions of a `SymbolTable`, by the types that they extend and the names that lead to them.
///
/// An extension is external if it extends a type from outside the repository. Any expression might have that type, so
/// a mention of a member's name is enough to count as a possible use.
struct ExtensionTable: Sendable {
  /// The extensions of each type of the repository.
  fileprivate(set) var byType: KeyedLists<SymbolID> = KeyedLists()
  /// The types of the repository that each extension extends.
  fileprivate(set) var extendedTypes: KeyedLists<SymbolID> = KeyedLists()
  /// The protocols of the repository that each extension adds, with those that they inherit.
  fileprivate(set) var addedProtocols: KeyedLists<SymbolID> = KeyedLists()
  /// For each name, the protocols that are called so or have a member that is.
  fileprivate(set) var protocolsByName: KeyedLists<SymbolID> = KeyedLists()
  /// For each protocol, the external extensions that add it.
  fileprivate(set) var externalConformances: KeyedLists<SymbolID> = KeyedLists()
  /// The external extensions, by the last name of their type.
  fileprivate(set) var externalByTypeName: KeyedLists<SymbolID> = KeyedLists()
  /// The members of external extensions, by each name that a use may mention.
  fileprivate(set) var externalByName: KeyedLists<SymbolID> = KeyedLists()
  /// The members and conformances of external extensions that can be used without mentioning any name.
  fileprivate(set) var implicitlyUsable: [SymbolID] = []
  /// The units with something that code can use without importing them, such as an extension of another's type.
  fileprivate(set) var leakingUnits: Set<CompilationUnit> = []
}

extension SymbolTable {
  /// Fills in `extensions` for the symbols from this one on.
  mutating func addExtensions(from first: SymbolID, resolvingIn declarations: DeclarationTable) {
    var bodies: [(id: SymbolID, path: [Name])] = []
    for symbol in first..<SymbolID(rows.count) {
      switch rows[symbol].kind {
      case .extension: bodies.append((symbol, reference(to: symbol).extendedName))
      case .protocol, .typealias: addNames(in: symbol, leadingTo: symbol)
      default: break
      }
      if isUsableWithoutType(symbol) {
        extensions.externalByName.append(symbol, to: rows[symbol].name)
        extensions.leakingUnits.insert(files[rows[symbol].file].unit)
      }
    }
    // `extension A.B` may name a type that another extension declares, so shorter names go first.
    for (body, path) in bodies.sorted(on: \.path.count) {
      attach(body, to: resolve(path[...], in: files[rows[body].file], declarations: declarations))
    }
    for (body, _) in bodies {
      addProtocols(of: body, resolvingIn: declarations)
      if rows[body].traits.contains(.isExternal) { addExternal(body) }
    }
  }

  /// Whether it is an operator at file scope, or a member that Objective-C sees and so any `AnyObject` may have.
  func isUsableWithoutType(_ symbol: SymbolID) -> Bool {
    let row = rows[symbol]
    guard row.parent != .missing else { return row.kind == .operator }
    guard rows[row.parent].kind != .enum else { return false }
    guard !row.kind.isType, row.kind != .initializer else { return false }
    return row.traits.union(rows[row.parent].traits).contains(.isObjectiveC)
  }

  /// The types of the repository that an extension extends. An alias counts as none, since it may stand for any type.
  private func resolve(
    _ name: ArraySlice<Name>, in file: OutlinedFile, declarations: DeclarationTable
  ) -> [SymbolID] {
    var path = name
    guard let first = path.popFirst() else { return [] }
    var types = declarations.symbols(named: first, in: file)
    if types.isEmpty, !path.isEmpty, let module = declarations.module(named: first, in: file) {
      let entries = declarations.entries(named: path.removeFirst(), qualifiedBy: module, in: file)
      types = entries.map(\.symbol)
    }
    for name in path {
      let owners = types.flatMap(bodies)
      let nested = membersByName[id(of: name)].filter { owners.contains($0.parent) }
      types = nested.map(\.symbol).filter { rows[$0].kind.isType }
    }
    let hasAlias = types.contains { rows[$0].kind == .typealias }
    return hasAlias ? [] : types.filter { rows[$0].isNominalType }
  }

  private mutating func attach(_ body: SymbolID, to types: [SymbolID]) {
    for type in types {
      extensions.extendedTypes.append(type, to: body)
      extensions.byType.append(body, to: type)
      if rows[type].kind == .protocol { addNames(in: body, leadingTo: type) }
    }
    if types.isEmpty { rows[body].traits.insert(.isExternal) }
    if !types.contains(where: { rows[$0].unit == rows[body].unit }) {
      extensions.leakingUnits.insert(files[rows[body].file].unit)
    }
    let module = rows[body].moduleID
    guard !types.contains(where: { rows[$0].moduleID == module }) else { return }
    rows[body].traits.insert(.extendsOtherModule)
    for member in members(of: body) where rows[member].access != .private {
      names[rows[member].name].addProvider(rows[member].unit)
    }
  }

  /// A file may rely on a conformance to a protocol if it writes the protocol's name, or that of one of its members.
  private mutating func addNames(in body: SymbolID, leadingTo adopted: SymbolID) {
    if body == adopted { extensions.protocolsByName.append(adopted, to: rows[body].name) }
    for position in rows[body].members {
      let member = rows[members[position].symbol]
      extensions.protocolsByName.append(adopted, to: member.mentionedAs)
    }
  }

  private mutating func addProtocols(of body: SymbolID, resolvingIn declarations: DeclarationTable) {
    guard rows[body].signature.contains(where: { signatureNames[$0].isInherited }) else { return }
    rows[body].traits.insert(.addsConformance)
    var visited = [body]
    var next = 0
    while next < visited.count {
      let subtype = reference(to: visited[next])
      for name in subtype.supertypeNames {
        let named = declarations.symbols(named: name, in: subtype.file)
        let parents = named.filter { rows[$0].kind.isType }
        // A marker protocol that another protocol inherits, such as Sendable, adds nothing to the type.
        if parents.isEmpty, next == 0 || !StandardNames.markerProtocols.contains(name) {
          rows[body].traits.insert(.addsImplicitConformance)
        }
        visited += parents.filter { !visited.contains($0) }
      }
      next += 1
    }
    for adopted in visited.dropFirst() {
      extensions.addedProtocols.append(adopted, to: body)
      guard rows[body].traits.contains(.isExternal) else { continue }
      extensions.externalConformances.append(body, to: adopted)
    }
  }

  private mutating func addExternal(_ body: SymbolID) {
    extensions.externalByTypeName.append(body, to: rows[body].name)
    if rows[body].traits.contains(.addsImplicitConformance) {
      extensions.implicitlyUsable.append(body)
    }
    for member in members(of: body) {
      guard let names = names(leadingTo: rows[member], of: rows[body]) else {
        extensions.implicitlyUsable.append(member)
        continue
      }
      for name in names { extensions.externalByName.append(member, to: name) }
    }
  }

  /// A use of this member of an external extension mentions at least one of these names. Nil if it may mention none.
  private func names(leadingTo member: SymbolRow, of body: SymbolRow) -> [NameID]? {
    let type = names[body.name].traits
    if type.contains(.isCodingContainer) { return nil }
    let label = member.requiredLabel
    guard member.kind == .initializer else {
      return label == Self.noName ? [member.name] : [member.name, label]
    }
    if label != Self.noName, !member.traits.contains(.hasAlias) {
      return [label, Self.unappliedInitializer]
    }
    guard type.contains(.isConcreteType) else { return nil }
    return [body.name, Self.initializer]
  }
}

extension SymbolReference {
  /// The parts of the dotted name of an extension's type. None for `extension [Card]`.
  fileprivate var extendedName: [Name] {
    guard name != .absent, let first = signature.first else { return [] }
    let nested = signature.dropFirst().prefix { $0.roles.contains(.member) }
    return [first.name] + nested.map(\.name)
  }

  /// What a type or extension inherits from, or all that an alias names.
  fileprivate var supertypeNames: [Name] {
    kind == .typealias ? signature.map(\.name) : inheritedNames
  }
}
