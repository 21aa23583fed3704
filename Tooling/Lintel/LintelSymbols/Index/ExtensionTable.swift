import LintelSupport
import LintelSyntax

/// The extensions of the units that have been read, by the type that they extend.
///
/// An extension is external if it extends a type from outside the repository. Any expression might have that type, so
/// a mention of a member's name is enough to count as a possible use.
struct ExtensionTable: Sendable {
  /// The ways in which a file can rely on a conformance.
  struct Conformance: Sendable {
    /// The names of the repository's protocols that it adds, and of their members.
    var names: [Name] = []
    /// Whether it adds a protocol from outside the repository, which code can rely on without naming anything.
    var isImplicit: Bool = false
  }

  private(set) var byType: [SymbolReference: [SymbolReference]] = [:]
  private(set) var extendedTypes: [SymbolReference: [SymbolReference]] = [:]
  private(set) var conformances: [SymbolReference: Conformance] = [:]
  /// The external extensions, by the last name of their type.
  private(set) var externalByTypeName: [Name: [SymbolReference]] = [:]
  /// The members and conformances of external extensions, by the number of each name that a use may mention.
  private var externalByName: [[SymbolReference]] = []
  private var externalNames: NameNumbering = NameNumbering(expecting: 0)
  /// The members and conformances of external extensions that can be used without mentioning any name.
  private(set) var implicitlyUsable: [SymbolReference] = []

  init() {}

  init(of outlines: [UnitOutline], in table: DeclarationTable) {
    let all = outlines.flatMap { $0.extensions }
    // `extension A.B` may name a type that another extension declares, so shorter names go first.
    let paths = all.map { (body: $0, path: $0.extendedName) }
    for (found, path) in paths.sorted(by: { $0.path.count < $1.path.count }) {
      let types = resolve(path[...], in: found.file, table: table)
      extendedTypes[found] = types
      for type in types { byType[type, default: []].append(found) }
    }
    for found in all {
      if !found.inheritedNames.isEmpty {
        conformances[found] = conformance(of: found, in: table)
      }
      if extendedTypes[found]?.isEmpty == true { addExternal(found, in: table) }
    }
    let unqualified = outlines.flatMap { $0.unqualifiedSymbols }
    for symbol in unqualified { addExternal(symbol, under: symbol.name) }
  }

  /// The members and conformances of external extensions that a mention of this name may use.
  func externalSymbols(under name: Name) -> [SymbolReference] {
    guard let number = externalNames.number(of: name) else { return [] }
    return externalByName[number]
  }

  /// A type's own declaration and its extensions.
  func bodies(of type: SymbolReference) -> [SymbolReference] {
    [type] + (byType[type] ?? [])
  }

  /// The types of the repository that an extension extends. An alias counts as none, since it may stand for any type.
  private func resolve(
    _ name: ArraySlice<Name>, in file: OutlinedFile, table: DeclarationTable
  ) -> [SymbolReference] {
    var path = name
    guard let first = path.popFirst() else { return [] }
    var types = table.declarations(named: first, in: file)
    if types.isEmpty, !path.isEmpty, let module = table.module(named: first, in: file) {
      types = table.declarations(named: path.removeFirst(), qualifiedBy: module, in: file)
    }
    for name in path {
      let members = types.flatMap(bodies).flatMap(\.members)
      types = members.filter { $0.name == name && $0.kind.isType }
    }
    let hasAlias = types.contains { $0.kind == .typealias }
    return hasAlias ? [] : types.filter(\.isNominalType)
  }

  private func conformance(
    of found: SymbolReference,
    in table: DeclarationTable
  ) -> Conformance {
    var conformance = Conformance()
    var visited: Set<SymbolReference> = []
    var pending = [found]
    while let subtype = pending.popLast() {
      let isAlias = subtype.kind == .typealias
      let names = isAlias ? subtype.signature.map(\.name) : subtype.inheritedNames
      for name in names {
        let parents = table.declarations(named: name, in: subtype.file).filter(\.kind.isType)
        // A marker protocol that another protocol inherits, such as Sendable, adds nothing to the type.
        if parents.isEmpty, subtype == found || !StandardNames.markerProtocols.contains(name) {
          conformance.isImplicit = true
        }
        for parent in parents where visited.insert(parent).inserted {
          pending.append(parent)
          conformance.names.append(parent.name)
          conformance.names += bodies(of: parent).flatMap(\.members).map(\.mentionedAs)
        }
      }
    }
    return conformance
  }

  private mutating func addExternal(_ found: SymbolReference, in table: DeclarationTable) {
    externalByTypeName[found.name, default: []].append(found)
    if let conformance = conformances[found] {
      if conformance.isImplicit { implicitlyUsable.append(found) }
      for name in Set(conformance.names) { addExternal(found, under: name) }
    }
    for member in found.members {
      guard let names = Self.names(leadingTo: member, of: found, in: table) else {
        implicitlyUsable.append(member)
        continue
      }
      for name in names { addExternal(member, under: name) }
    }
  }

  private mutating func addExternal(_ symbol: SymbolReference, under name: Name) {
    let number = externalNames.insert(name)
    if number == externalByName.count { externalByName.append([]) }
    externalByName[number].append(symbol)
  }

  /// A use of this member of an external extension mentions at least one of these names. Nil if it may mention none.
  private static func names(
    leadingTo member: SymbolReference,
    of body: SymbolReference,
    in table: DeclarationTable
  ) -> [Name]? {
    if StandardNames.codingContainers.contains(body.name) { return nil }
    let label = member.symbol.requiredLabel
    guard member.kind == .initializer else {
      return label == .absent ? [member.name] : [member.name, label]
    }
    if label != .absent, !table.hasAlias(member) {
      return [label, .unappliedInitializer]
    }
    guard StandardNames.concreteTypes.contains(body.name) else { return nil }
    return [body.name, .initializer]
  }
}

extension SymbolReference {
  /// The parts of the dotted name of an extension's type. None for `extension [Card]`.
  fileprivate var extendedName: [Name] {
    guard name != .absent, let first = signature.first else { return [] }
    let nested = signature.dropFirst().prefix { $0.roles.contains(.member) }
    return [first.name] + nested.map(\.name)
  }

  /// The name that a use of this member is most likely to mention.
  var mentionedAs: Name {
    let label = symbol.requiredLabel
    return label == .absent ? name : label
  }
}
