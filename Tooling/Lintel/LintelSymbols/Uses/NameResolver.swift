import LintelManifest
import LintelSyntax

/// Looks up the names of one file as the compiler does, from the innermost scope outward. In doubt it finds nothing.
struct NameResolver {
  struct Match {
    let identifier: Identifier
    let declaration: SymbolReference
    var qualifier: Identifier?
  }

  private let file: OutlinedFile
  private let facts: FileFacts
  private let index: SymbolIndex
  private let locals: LocalNames
  private let visible: [Module]
  /// What the file could reach, by name. It tells which extension a member can come from.
  private let reachable: [Name: [SymbolReference]]
  /// The members of each type that has been looked into, inherited ones included.
  private var members: [SymbolReference: [Name: [SymbolReference]]] = [:]

  init(file: OutlinedFile, facts: FileFacts, reach: Reach, index: SymbolIndex) {
    self.file = file
    self.facts = facts
    self.index = index
    locals = LocalNames(facts)
    visible = [file.module] + index.modules(visibleTo: file)
    let symbols = file.outline.symbols.indices.map { SymbolReference(file: file, index: $0) }
    let own = symbols.filter { $0.kind != .extension }
    reachable = Dictionary(grouping: reach.symbols + own, by: \.name)
  }

  mutating func resolveAll() -> [Match] {
    var matches: [Match] = []
    // The reference before this one, and what it means. Nil stands for a local.
    var previous: (reference: Reference, meanings: [SymbolReference]?)?
    for reference in facts.references {
      var meanings: [SymbolReference]?
      var qualifier: Identifier?
      if !reference.isMember {
        meanings = locals.mayShadow(reference) ? nil : lookUp(reference)
      } else if let base = previous, base.reference.name == reference.qualifier,
        let types = base.meanings
      {
        let mayBeModule = types.isEmpty && !base.reference.isMember
        if mayBeModule, let module = index.table.module(named: reference.qualifier, in: file) {
          meanings = index.table.declarations(
            named: reference.name, qualifiedBy: module, in: file)
          qualifier = base.reference.identifier
        } else {
          meanings = lookUp(reference.name, in: types.filter(\.kind.isType))
        }
      }
      previous = (reference, meanings)
      guard let declaration = declaration(for: reference, among: meanings) else { continue }
      let identifier = reference.identifier
      matches.append(
        Match(identifier: identifier, declaration: declaration, qualifier: qualifier))
    }
    return matches + macrosAndOperators()
  }

  /// - Parameter meanings: What the lookup found. It is nil for a local, and for a member of an unknown value.
  private func declaration(
    for reference: Reference, among meanings: [SymbolReference]?
  ) -> SymbolReference? {
    guard let meanings else {
      return reference.isMember ? extensionMember(for: reference) : nil
    }
    return meanings.isEmpty ? extensionMember(for: reference) : choose(among: meanings)
  }

  private mutating func lookUp(_ reference: Reference) -> [SymbolReference] {
    guard reachable[reference.name] != nil else { return [] }
    for enclosing in facts.types(around: reference) {
      guard !isInHeader(reference, of: enclosing),
        let position = file.outline.symbol(at: enclosing.identifier.offset)
      else { continue }
      let body = SymbolReference(file: file, index: position)
      let types = body.kind == .extension ? index.types(extendedBy: body) : [body]
      let named = lookUp(reference.name, in: types)
      let found = named.filter { !reference.isCapitalized || $0.namesType }
      if !found.isEmpty { return found }
    }
    return index.declarations(named: reference.name, in: file).filter {
      reference.isAttribute ? $0.kind.isType || $0.kind == .macro : $0.kind != .macro
    }
  }

  /// The name of an extended type and the list of what is inherited are looked up outside the type.
  private func isInHeader(_ reference: Reference, of type: Declaration) -> Bool {
    let offset = reference.identifier.offset
    let headerEnd = facts.types(of: type).last?.identifier ?? type.identifier
    return offset <= headerEnd.offset
  }

  private mutating func lookUp(_ name: Name, in types: [SymbolReference]) -> [SymbolReference] {
    guard let candidates = reachable[name] else { return [] }
    for type in types where members[type] == nil {
      members[type] = allMembers(of: type)
    }
    return types.flatMap { members[$0]?[name] ?? [] }.filter(candidates.contains)
  }

  /// The members of a type by name. Those of a supertype count where the type has none of that name.
  private func allMembers(of type: SymbolReference) -> [Name: [SymbolReference]] {
    var all: [Name: [SymbolReference]] = [:]
    var visited: Set<SymbolReference> = [type]
    var queue: ArraySlice<SymbolReference> = [type]
    while let next = queue.popFirst() {
      let bodies = index.bodies(of: next)
      let own = bodies.flatMap(\.members).filter { $0.isAccessible(from: file) }
      all.merge(Dictionary(grouping: own, by: \.name)) { nearer, _ in nearer }
      for body in bodies {
        let isAlias = body.kind == .typealias
        let names = isAlias ? body.signature.prefix(1).map(\.name) : body.inheritedNames
        let parents = names.flatMap { index.declarations(named: $0, in: body.file) }
        queue += parents.filter { $0.kind.isType && visited.insert($0).inserted }
      }
    }
    return all
  }

  /// The declaration to report, if the candidates leave no doubt about the module.
  private func choose(among candidates: [SymbolReference]) -> SymbolReference? {
    guard let first = candidates.first else { return nil }
    let own = candidates.first { $0.file.unit == file.unit }
    if let own { return own }
    if !first.namesType {
      // A function may be an overload of one of the standard library's.
      if StandardNames.library.contains(first.name) { return nil }
      guard first.parent == nil || index.isAddedByExtension(first) else { return nil }
    }
    if candidates.allSatisfy({ $0.module === first.module }) { return first }
    guard candidates.allSatisfy(\.kind.isType) else { return nil }
    if let imported = candidates.first(where: hasScopedImport) { return imported }
    // A module's own type hides those of the modules that it re-exports.
    return candidates.first { candidate in
      let shown = index.modules(shownBy: candidate.module)
      return candidates.allSatisfy { shown.contains($0.module) }
    }
  }

  /// Whether the file imports this one declaration, as in `import struct Cards.Card`.
  private func hasScopedImport(of symbol: SymbolReference) -> Bool {
    file.imports.contains {
      $0.target === symbol.module && $0.written.member == symbol.name
    }
  }

  /// The member of an extension that a name must mean, because nothing else that the file reaches has that name.
  private func extensionMember(for reference: Reference) -> SymbolReference? {
    guard let candidates = reachable[reference.name],
      reference.name != .initializer, !reference.isAttribute,
      reference.isMember || !facts.types(around: reference).isEmpty,
      candidates.allSatisfy({ index.isAddedByExtension($0) && isVisible($0) })
    else { return nil }
    return choose(among: candidates)
  }

  private func macrosAndOperators() -> [Match] {
    let macros = facts.macros.map { macro in
      let candidates = index.declarations(named: macro.name, in: file)
      return (macro, candidates.filter { $0.kind == .macro })
    }
    let custom = facts.operators.filter { !StandardNames.library.contains($0.name) }
    let operators = custom.map { symbol in
      (symbol, reachable[symbol.name]?.filter(isVisible) ?? [])
    }
    return (macros + operators).compactMap { identifier, candidates in
      choose(among: candidates).map { Match(identifier: identifier, declaration: $0) }
    }
  }

  private func isVisible(_ symbol: SymbolReference) -> Bool {
    symbol.isAccessible(from: file) && visible.contains(symbol.module)
  }
}
