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
  private var openByName: [Name: [SymbolReference]] = [:]
  private var openNames: NameSet = []
  /// Open members and conformances that no name leads to.
  private(set) var alwaysOpen: [SymbolReference] = []

  init() {}

  init(of outlines: [UnitOutline], in index: SymbolIndex) {
    let all = outlines.flatMap(\.extensions)
    // `extension A.B` may name a type that another extension declares, so shorter names go first.
    for found in all.sorted(on: \.extendedName.count) {
      let types = resolve(found, in: index)
      extendedTypes[found] = types
      for type in types { byType[type, default: []].append(found) }
    }
    for found in all {
      if !found.inheritedNames.isEmpty { conformances[found] = conformance(of: found, in: index) }
      if extendedTypes[found]?.isEmpty == true { addOpen(found) }
    }
    for symbol in outlines.flatMap(\.unqualifiedSymbols) { openByName[symbol.name, default: []].append(symbol) }
    openNames = NameSet(Array(openByName.keys))
  }

  func open(under name: Name) -> [SymbolReference] { openNames.contains(name) ? openByName[name] ?? [] : [] }

  /// A type's own declaration and its extensions.
  func bodies(of type: SymbolReference) -> [SymbolReference] { [type] + (byType[type] ?? []) }

  /// The types of the repository that an extension extends. An alias counts as none, since it may stand for any type.
  private func resolve(_ found: SymbolReference, in index: SymbolIndex) -> [SymbolReference] {
    var path = found.extendedName[...]
    guard let first = path.popFirst() else { return [] }
    var types = index.declarations(named: first, in: found.file)
    if types.isEmpty, !path.isEmpty, let qualifier = index.qualifiers(in: found.file).first(where: { $0.name == first })
    {
      types = index.declarations(named: path.removeFirst(), qualifiedBy: qualifier.module, in: found.file)
    }
    for name in path { types = types.flatMap(bodies).flatMap(\.members).filter { $0.name == name && $0.kind.isType } }
    return types.contains { $0.kind == .typealias } ? [] : types.filter(\.isNominalType)
  }

  private func conformance(of found: SymbolReference, in index: SymbolIndex) -> Conformance {
    var conformance = Conformance()
    var visited: Set<SymbolReference> = []
    var pending = [found]
    while let heir = pending.popLast() {
      let names = heir.kind == .typealias ? heir.signature.map(\.name) : heir.inheritedNames
      for name in names {
        let parents = index.declarations(named: name, in: heir.file).filter(\.kind.isType)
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

  private mutating func addOpen(_ found: SymbolReference) {
    openByTypeName[found.name, default: []].append(found)
    if let conformance = conformances[found] {
      if conformance.isImplicit { alwaysOpen.append(found) }
      for name in Set(conformance.names) { openByName[name, default: []].append(found) }
    }
    for member in found.members {
      if member.kind == .initializer || member.kind == .subscript || StandardNames.codingContainers.contains(found.name)
      {
        alwaysOpen.append(member)
      } else {
        openByName[member.name, default: []].append(member)
      }
    }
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
