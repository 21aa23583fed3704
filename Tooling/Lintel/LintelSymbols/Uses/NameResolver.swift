import LintelManifest
import LintelSyntax

/// Looks up the names of one file as the compiler does, from the innermost scope outward. In doubt it finds nothing.
struct NameResolver {
  struct Match {
    let identifier: Identifier
    let declaration: SymbolID
    var qualifier: Identifier?
  }

  private let file: OutlinedFile
  private let facts: FileFacts
  private let declarations: DeclarationTable
  private let table: SymbolTable
  private let viewpoint: Viewpoint
  private let reaches: ReachCache
  /// Whether the declarations of the file's own unit are wanted too.
  private let includesOwnUnit: Bool
  /// The ids of the file's own module and of those whose declarations it can name.
  private let visible: [Int]
  private lazy var locals: LocalNames = LocalNames(facts)
  private lazy var reached: SymbolSet = search()
  /// For each type that has been looked into, its bodies and then those of each supertype.
  private var ancestries: [SymbolID: [[SymbolID]]] = [:]
  private var extensionMembers: [NameID: SymbolID?] = [:]

  init(
    of file: OutlinedFile,
    facts: FileFacts,
    from viewpoint: Viewpoint,
    in index: SymbolIndex,
    includesOwnUnit: Bool
  ) {
    self.file = file
    self.facts = facts
    self.viewpoint = viewpoint
    self.includesOwnUnit = includesOwnUnit
    reaches = index.reaches
    declarations = index.table
    table = index.symbolTable.table
    visible = [file.unit.moduleID] + index.moduleIDs(visibleTo: file)
  }

  mutating func resolveAll() -> [Match] {
    var matches: [Match] = []
    // What the reference before this one means. Nil stands for a local, or for a value of an unknown type.
    var previous: [SymbolID]?
    let references = facts.references
    for position in references.indices {
      let reference = references[position]
      let name = table.id(of: reference.name)
      let base = previous.take()
      guard name != .missing else { continue }
      let isWanted = includesOwnUnit || table.names[name].isProvided(outside: viewpoint.unit)
      let isQualifier =
        position + 1 < references.count && references[position + 1].qualifier == reference.name
      let mayHaveMembers = !table.names[name].traits.isDisjoint(with: [.isType, .isModule])
      guard isWanted || (isQualifier && mayHaveMembers) else { continue }

      var meanings: [SymbolID]?
      var qualifier: Identifier?
      if !reference.isMember {
        meanings = locals.mayShadow(reference) ? nil : lookUp(reference, named: name)
      } else if let base, references[position - 1].name == reference.qualifier {
        let mayBeModule = base.isEmpty && !references[position - 1].isMember
        if mayBeModule, let module = declarations.module(named: reference.qualifier, in: file) {
          let entries = declarations.entries(named: reference.name, qualifiedBy: module, in: file)
          meanings = entries.map(\.symbol)
          qualifier = references[position - 1].identifier
        } else {
          meanings = members(named: name, of: base.filter { table.rows[$0].kind.isType })
        }
      }
      previous = meanings
      guard isWanted, let found = declaration(for: reference, named: name, among: meanings) else { continue }
      matches.append(Match(identifier: reference.identifier, declaration: found, qualifier: qualifier))
    }
    matches += macrosAndOperators()
    guard !includesOwnUnit else { return matches }
    return matches.filter { table.rows[$0.declaration].unit != viewpoint.unit }
  }

  /// - Parameter meanings: What the lookup found. It is nil for a local, and for a member of an unknown value.
  private mutating func declaration(
    for reference: Reference, named name: NameID, among meanings: [SymbolID]?
  ) -> SymbolID? {
    if let meanings, !meanings.isEmpty { return choose(among: meanings) }
    guard name != SymbolTable.initializer, !reference.isAttribute else { return nil }
    if !reference.isMember {
      guard meanings != nil, facts.offsetOfType(around: reference) != nil else { return nil }
    }
    if let known = extensionMembers[name] { return known }
    let member = extensionMember(named: name, spelled: reference.name)
    extensionMembers[name] = member
    return member
  }

  private mutating func lookUp(_ reference: Reference, named name: NameID) -> [SymbolID] {
    var body = table.membersByName.isEmpty(for: name) ? .missing : body(around: reference)
    while body != .missing {
      let row = table.rows[body]
      let types = row.kind == .extension ? table.extensions.extendedTypes[body] : [body]
      var found = members(named: name, of: types)
      if reference.isCapitalized { found.removeAll { !table.rows[$0].namesType } }
      if !found.isEmpty { return found }
      body = row.parent
    }
    var found: [SymbolID] = []
    declarations.forEachEntry(named: reference.name, in: file) { entry in
      let isMacro = entry.kind == .macro
      let fits = reference.isAttribute ? entry.kind.isType || isMacro : !isMacro
      if fits { found.append(entry.symbol) }
    }
    return found
  }

  /// The innermost type or extension whose members the reference can name, or `.missing`.
  private func body(around reference: Reference) -> SymbolID {
    guard let offset = facts.offsetOfType(around: reference) else { return .missing }
    guard let index = file.outline.symbol(at: offset) else { return .missing }
    return table.firstSymbols[viewpoint.file] + SymbolID(index)
  }

  /// The members of the types with this name. Those of a supertype count where a type has none.
  private mutating func members(named name: NameID, of types: [SymbolID]) -> [SymbolID] {
    guard !table.membersByName.isEmpty(for: name) else { return [] }
    var found: [SymbolID] = []
    for type in types {
      let before = found.count
      for bodies in ancestry(of: type) where found.count == before {
        for body in bodies { appendMembers(named: name, of: body, to: &found) }
      }
    }
    return found
  }

  @inline(__always)
  private func appendMembers(named name: NameID, of body: SymbolID, to found: inout [SymbolID]) {
    for position in table.rows[body].members {
      let member = table.members[position]
      guard member.neededName == name || member.neededName == SymbolTable.anyName else { continue }
      let row = table.rows[member.symbol]
      if row.name == name, viewpoint.canAccess(row) { found.append(member.symbol) }
    }
  }

  private mutating func ancestry(of type: SymbolID) -> [[SymbolID]] {
    if let known = ancestries[type] { return known }
    var ancestry: [[SymbolID]] = []
    var types = [type]
    while ancestry.count < types.count {
      let bodies = table.bodies(of: types[ancestry.count]).filter { viewpoint.loads(table.rows[$0]) }
      ancestry.append(bodies)
      for body in bodies {
        for parent in supertypes(of: table.rows[body]) where !types.contains(parent) {
          types.append(parent)
        }
      }
    }
    ancestries[type] = ancestry
    return ancestry
  }

  /// The types of the repository that a body inherits from, or the one that an alias stands for.
  private func supertypes(of body: SymbolRow) -> [SymbolID] {
    var supertypes: [SymbolID] = []
    for position in body.signature {
      let mention = table.signatureNames[position]
      let isAliased = body.kind == .typealias && position == body.signature.lowerBound
      guard isAliased || mention.isInherited else { continue }
      let name = table.name(mention.name)
      declarations.forEachEntry(named: name, in: table.files[body.file]) { entry in
        if entry.kind.isType { supertypes.append(entry.symbol) }
      }
    }
    return supertypes
  }

  /// The declaration to report, if the candidates leave no doubt about the module.
  private func choose(among candidates: [SymbolID]) -> SymbolID? {
    guard let first = candidates.first else { return nil }
    let own = candidates.first { table.rows[$0].unit == viewpoint.unit }
    if let own { return own }
    let row = table.rows[first]
    if !row.namesType {
      // A function may be an overload of one of the standard library's.
      if table.names[row.name].traits.contains(.isInStandardLibrary) { return nil }
      guard row.parent == .missing || table.isAddedByExtension(first) else { return nil }
    }
    if candidates.allSatisfy({ table.rows[$0].moduleID == row.moduleID }) { return first }
    guard candidates.allSatisfy({ table.rows[$0].kind.isType }) else { return nil }
    if let imported = candidates.first(where: hasScopedImport) { return imported }
    // A module's own type hides those of the modules that it re-exports.
    let modules = candidates.map { table.rows[$0].moduleID }
    return candidates.first { candidate in
      let module = table.rows[candidate].moduleID
      return modules.allSatisfy { $0 == module || declarations.reExported[module].contains($0) }
    }
  }

  /// Whether the file imports this one declaration, as in `import struct Cards.Card`.
  private func hasScopedImport(of symbol: SymbolID) -> Bool {
    let row = table.rows[symbol]
    return file.importedModules.contains {
      $0.id == row.moduleID && $0.member == table.name(row.name)
    }
  }

  /// The member of an extension that a name must mean, because nothing else that the file reaches has that name.
  private mutating func extensionMember(named name: NameID, spelled spelling: Name) -> SymbolID? {
    var added: [SymbolID] = []
    var rivals = declarations.symbols(named: spelling, in: file)
    var cursor = table.membersByName.cursor(for: name)
    while let member = table.membersByName.next(&cursor) {
      let row = table.rows[member.symbol]
      guard viewpoint.loads(row), viewpoint.canAccess(row) else { continue }
      if table.isAddedByExtension(member.symbol), visible.contains(row.moduleID) {
        added.append(member.symbol)
      } else if row.file == viewpoint.file {
        return nil
      } else {
        rivals.append(member.symbol)
      }
    }
    guard !added.isEmpty else { return nil }
    // Any file reaches the members of an external extension that it names, so they need no search.
    let areExternal = added.allSatisfy { table.rows[table.rows[$0].parent].traits.contains(.isExternal) }
    if areExternal {
      let chosen = choose(among: added)
      if chosen == nil || rivals.isEmpty { return chosen }
    }
    let reached = reached
    guard !rivals.contains(where: reached.contains) else { return nil }
    return choose(among: added.filter { reached.contains($0) || table.rows[$0].file == viewpoint.file })
  }

  private func search() -> SymbolSet {
    if let known = reaches[file] { return known.symbolSet(in: table) }
    var search = ReachSearch(from: viewpoint, in: table)
    search.run(for: file, declarations: declarations, until: [])
    return search.followed
  }

  private mutating func macrosAndOperators() -> [Match] {
    var matches: [Match] = []
    for macro in facts.macros {
      let named = declarations.symbols(named: macro.name, in: file)
      guard let found = choose(among: named.filter { table.rows[$0].kind == .macro }) else { continue }
      matches.append(Match(identifier: macro, declaration: found))
    }
    for symbol in facts.operators {
      let name = table.id(of: symbol.name)
      guard name != .missing, !table.names[name].traits.contains(.isInStandardLibrary) else { continue }
      guard let found = choose(among: operators(named: name, spelled: symbol.name)) else { continue }
      matches.append(Match(identifier: symbol, declaration: found))
    }
    return matches
  }

  private mutating func operators(named name: NameID, spelled spelling: Name) -> [SymbolID] {
    let members = table.membersByName[name].map(\.symbol).filter { member in
      let row = table.rows[member]
      guard viewpoint.canAccess(row), visible.contains(row.moduleID) else { return false }
      return row.file == viewpoint.file || reached.contains(member)
    }
    return declarations.symbols(named: spelling, in: file) + members
  }
}
