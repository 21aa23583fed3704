import LintelSupport
import LintelSyntax

/// The extensions of the units that have been read, by the type that they extend.
///
/// What an extension adds to a type from outside the repository is open: any expression might have that type, so a
/// mention of the member's name is enough to suspect a use.
struct ExtensionTable: Sendable {
  /// What makes a conformance matter to a file.
  struct Conformance: Sendable {
    /// The repository's protocols that it brings, and their members.
    var names: [Name] = []
    /// Whether it brings a protocol from outside the repository, which code can rely on without a word.
    var isImplicit: Bool = false
  }

  private(set) var byType: [SymbolReference: [SymbolReference]] = [:]
  private(set) var extendedTypes: [SymbolReference: [SymbolReference]] = [:]
  private(set) var conformances: [SymbolReference: Conformance] = [:]
  /// The open extensions, by the last name of their type.
  private(set) var openByTypeName: [Name: [SymbolReference]] = [:]
  /// Open members and conformances, by each name that can lead to them.
  private var openByName: [[SymbolReference]] = []
  private var openNames: NameNumbering = NameNumbering(expecting: 0)
  /// Open members and conformances that no name leads to.
  private(set) var alwaysOpen: [SymbolReference] = []

  init() {}

  init(of outlines: [UnitOutline], in table: DeclarationTable) {
    let all = outlines.flatMap { $0.extensions }
    // `extension A.B` may name a type that another extension declares, so shorter names go first.
    for (found, path) in all.map({ ($0, $0.extendedName) }).sorted(by: { $0.1.count < $1.1.count }) {
      let types = resolve(path[...], in: found.file, table: table)
      extendedTypes[found] = types
      for type in types { byType[type, default: []].append(found) }
    }
    for found in all {
      if !found.inheritedNames.isEmpty { conformances[found] = conformance(of: found, in: table) }
      if extendedTypes[found]?.isEmpty == true { addOpen(found, in: table) }
    }
    for symbol in outlines.flatMap({ $0.unqualifiedSymbols }) { addOpen(symbol, under: symbol.name) }
  }

  func open(under name: Name) -> [SymbolReference] { openNames.number(of: name).map { openByName[$0] } ?? [] }

  /// A type's own declaration and its extensions.
  func bodies(of type: SymbolReference) -> [SymbolReference] { [type] + (byType[type] ?? []) }

  /// The types of the repository that an extension extends. An alias counts as none, since it may stand for any type.
  private func resolve(_ name: ArraySlice<Name>, in file: OutlinedFile, table: DeclarationTable) -> [SymbolReference] {
    var path = name
    guard let first = path.popFirst() else { return [] }
    var types = table.declarations(named: first, in: file)
    if types.isEmpty, !path.isEmpty, let module = table.module(named: first, in: file) {
      types = table.declarations(named: path.removeFirst(), qualifiedBy: module, in: file)
    }
    for name in path { types = types.flatMap(bodies).flatMap(\.members).filter { $0.name == name && $0.kind.isType } }
    return types.contains { $0.kind == .typealias } ? [] : types.filter(\.isNominalType)
  }

  private func conformance(of found: SymbolReference, in table: DeclarationTable) -> Conformance {
    var conformance = Conformance()
    var visited: Set<SymbolReference> = []
    var pending = [found]
    while let heir = pending.popLast() {
      let names = heir.kind == .typealias ? heir.signature.map(\.name) : heir.inheritedNames
      for name in names {
        let parents = table.declarations(named: name, in: heir.file).filter(\.kind.isType)
        // A protocol's own marker, such as Sendable, gives the type nothing that it did not have.
        if parents.isEmpty, heir == found || !StandardNames.markerProtocols.contains(name) {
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

  private mutating func addOpen(_ found: SymbolReference, in table: DeclarationTable) {
    openByTypeName[found.name, default: []].append(found)
    if let conformance = conformances[found] {
      if conformance.isImplicit { alwaysOpen.append(found) }
      for name in Set(conformance.names) { addOpen(found, under: name) }
    }
    for member in found.members {
      guard let names = Self.names(leadingTo: member, of: found, in: table) else {
        alwaysOpen.append(member)
        continue
      }
      for name in names { addOpen(member, under: name) }
    }
  }

  private mutating func addOpen(_ symbol: SymbolReference, under name: Name) {
    let number = openNames.insert(name)
    if number == openByName.count { openByName.append([]) }
    openByName[number].append(symbol)
  }

  /// The names of which a use of this open member has at least one. Nil if it needs none.
  private static func names(leadingTo member: SymbolReference, of body: SymbolReference, in table: DeclarationTable)
    -> [Name]?
  {
    if StandardNames.codingContainers.contains(body.name) { return nil }
    let label = member.symbol.requiredLabel
    guard member.kind == .initializer else { return label == .absent ? [member.name] : [member.name, label] }
    if label != .absent, !table.hasAlias(member) { return [label, .unappliedInitializer] }
    return StandardNames.concreteTypes.contains(body.name) ? [body.name, .initializer] : nil
  }
}

extension SymbolReference {
  /// The parts of the dotted name of an extension's type. None for `extension [Card]`.
  fileprivate var extendedName: [Name] {
    guard name != .absent, let first = signature.first else { return [] }
    return [first.name] + signature.dropFirst().prefix { $0.roles.contains(.member) }.map(\.name)
  }

  /// The name that a use of this member most surely has.
  fileprivate var mentionedAs: Name { symbol.requiredLabel == .absent ? name : symbol.requiredLabel }
}
