import LintelSyntax

/// Finds the type that each extension extends, and links the bodies of each type.
struct ExtensionBinder {
  /// The owner of an extension that is being bound, which ends a loop of aliases and nested types.
  private static let inProgress: Int32 = -2
  private static let maximumDepth: Int = 16

  let table: GraphTable
  private var outsideCount: Int = 0
  private var depth: Int = 0

  init(table: GraphTable) { self.table = table }

  private var rows: UncheckedArray<DeclarationRow> { table.rows }

  mutating func bind(_ extensions: [Int]) {
    var bodies = joinConditionalTypes()
    for body in extensions where owner(ofBody: body) >= 0 { bodies.append(body) }
    for body in bodies.reversed() {
      let owner = Int(rows[body].owner)
      if owner < rows.count {
        rows[body].nextBody = rows[owner].nextBody
        rows[owner].nextBody = Int32(body)
      } else {
        rows[body].nextBody = table.outsideBodies[owner - rows.count]
        table.outsideBodies[owner - rows.count] = Int32(body)
      }
    }
  }

  /// The members of the extensions of outside types, and of the repository's protocols that those adopt.
  mutating func membersOfOutsideTypes(extensions: [Int]) -> UncheckedList<Int32> {
    var pending = extensions.filter { body in
      body >= table.systemEnd && rows[body].owner >= 0 && table.isOutside(owner: Int(rows[body].owner))
    }
    var adopted: Set<Int> = []
    var members = UncheckedList<Int32>()
    while let body = pending.popLast() {
      for member in table.members(of: body) where rows[member].name != .absent && rows[member].kind != .extension {
        members.append(Int32(member))
      }
      let nodes = table.files[Int(rows[body].file)].nodes
      guard let clause = nodes.child(.inheritance, of: Int(rows[body].node)) else { continue }
      for type in clause..<nodes.end(of: clause) where nodes[type].kind == .namedType {
        let owner = owner(ofType: type, writtenIn: body, createsOutsideOwner: false)
        guard owner >= 0, !table.isOutside(owner: owner), rows[owner].kind == .protocol else { continue }
        if adopted.insert(owner).inserted { pending += table.bodies(of: owner) }
      }
    }
    members.sort(0..<members.count, by: <)
    return members
  }

  /// Makes one type of those that the branches of an `#if` declare under one name. Returns all but the first of each.
  private func joinConditionalTypes() -> [Int] {
    var joined: [Int] = []
    for id in rows.indices where rows[id].traits.contains(.isConditional) && rows[id].kind.isNominalType {
      let earlier = table.names.entries(named: rows[id].name).first { isAlternative(Int($0.declaration), to: id) }
      guard let earlier else { continue }
      rows[id].owner = rows[Int(earlier.declaration)].owner
      joined.append(id)
    }
    return joined
  }

  private func isAlternative(_ other: Int, to id: Int) -> Bool {
    let (first, second) = (rows[other], rows[id])
    guard other < id, first.kind.isNominalType, first.traits.contains(.isConditional) else { return false }
    if first.parent == second.parent { return true }
    guard first.isAtFileScope, second.isAtFileScope, !first.access.isPrivate, !second.access.isPrivate else {
      return false
    }
    return table.unit(of: other) == table.unit(of: id)
  }

  private mutating func owner(ofBody body: Int) -> Int {
    guard rows[body].kind == .extension, rows[body].owner == -1 else { return Int(rows[body].owner) }
    rows[body].owner = Self.inProgress
    let owner = owner(ofAnnotationOf: body, createsOutsideOwner: true)
    rows[body].owner = Int32(max(owner, -1))
    return owner
  }

  private mutating func owner(ofAnnotationOf declaration: Int, createsOutsideOwner: Bool) -> Int {
    let nodes = table.files[Int(rows[declaration].file)].nodes
    guard let annotation = nodes.child(.annotation, of: Int(rows[declaration].node)) else { return -1 }
    guard nodes[annotation].size > 1, depth < Self.maximumDepth else { return -1 }
    depth += 1
    defer { depth -= 1 }
    return owner(ofType: annotation + 1, writtenIn: declaration, createsOutsideOwner: createsOutsideOwner)
  }

  private mutating func owner(ofType node: Int, writtenIn declaration: Int, createsOutsideOwner: Bool) -> Int {
    let file = Int(rows[declaration].file)
    let nodes = table.files[file].nodes
    switch nodes[node].kind {
    case .arrayType: return table.system.array
    case .dictionaryType: return table.system.dictionary
    case .optionalType: return table.system.optional
    case .namedType: break
    default: return -1
    }
    var name = nodes[node].name
    var found = type(named: name, around: declaration)
    var module = found == nil ? table.module(named: name, in: file) : nil
    if let found, found < table.systemEnd { module = table.module(qualifyingAt: node, in: file) }
    var mayBeSystemModule = found == nil && module == nil
    for member in nodes.children(of: node) where nodes[member].kind == .memberType {
      let outer = found.map { owner(ofDeclaration: $0, createsOutsideOwner: createsOutsideOwner) }
      let outerName = name
      name = nodes[member].name
      found = nil
      let entries = table.names.entries(named: name)
      if let module {
        table.forEachDeclaration(in: entries, qualifiedBy: module, seenFrom: file) { found = found ?? $0 }
      } else {
        found = nestedType(among: entries, of: outer, named: outerName)
      }
      if found == nil, mayBeSystemModule, table.system.isModule(outerName) { found = table.system.type(named: name) }
      (module, mayBeSystemModule) = (nil, false)
    }
    if let found { return owner(ofDeclaration: found, createsOutsideOwner: createsOutsideOwner) }
    if table.outsideOwners[name] < 0, createsOutsideOwner, outsideCount < table.outsideBodies.count {
      table.outsideOwners[name] = Int32(rows.count + outsideCount)
      outsideCount += 1
    }
    return Int(table.outsideOwners[name])
  }

  private mutating func owner(ofDeclaration type: Int, createsOutsideOwner: Bool) -> Int {
    guard rows[type].kind == .typealias else { return Int(rows[type].owner) }
    return owner(ofAnnotationOf: type, createsOutsideOwner: createsOutsideOwner)
  }

  /// The type that a name means in an extension's header, or in an alias.
  private mutating func type(named name: Name, around declaration: Int) -> Int? {
    let entries = table.names.entries(named: name)
    var scope = Int(rows[declaration].parent)
    while rows[scope].kind.hasMembers {
      let nested = nestedType(among: entries, of: owner(ofBody: scope), named: rows[scope].name)
      if let nested, nested != declaration { return nested }
      scope = Int(rows[scope].parent)
    }
    var found: Int?
    table.forEachFileScopeDeclaration(in: entries, seenFrom: Int(rows[declaration].file)) { id in
      if found == nil, rows[id].kind.isType { found = id }
    }
    return found
  }

  /// - Parameter outer: The owner of the type around it. It is nil for an outside type, which only its name tells.
  private mutating func nestedType(among entries: NameIndex.Entries, of outer: Int?, named outerName: Name) -> Int? {
    for entry in entries where entry.owner >= 0 {
      let parent = Int(entry.owner)
      guard parent == outer || rows[parent].name == outerName, rows[Int(entry.declaration)].kind.isType else {
        continue
      }
      let owner = owner(ofBody: parent)
      if outer.map({ $0 == owner }) ?? (owner >= rows.count) { return Int(entry.declaration) }
    }
    return nil
  }
}
