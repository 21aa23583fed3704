import LintelSyntax

/// A type, or something that it inherits from.
struct Ancestor {
  /// Its generic arguments are written in terms of the descendant's generic parameters.
  let type: InferredType
  /// It is -1 for an outside type that nothing extends.
  let owner: Int
  /// The extension that makes it an ancestor, or -1 if a type's own declaration does.
  let conformance: Int
  /// One bit is set for the name of each of its members, which saves most searches for a member that it lacks.
  var memberNames: UInt64 = .max

  @inline(__always)
  func mayHaveMember(named name: Name) -> Bool { memberNames &>> (name.fingerprint &>> 58) & 1 != 0 }
}

extension Resolver {
  /// The most ancestors that are kept for one type. It bounds the work on generated code.
  private static let mostAncestors: Int = 128

  /// The positions in `ancestors` of the type itself and of all that it inherits from, nearest first.
  @inline(__always)
  func ancestry(of type: InferredType) -> Range<Int> {
    switch type.kind {
    case .nominal, .placeholder: return ancestry(ofOwner: type.id, type: type)
    case .outside:
      let owner = Int(table.outsideOwners[type.name])
      return owner < 0 ? 0..<0 : ancestry(ofOwner: owner, type: type)
    default: return 0..<0
    }
  }

  @inline(__always)
  private func ancestry(ofOwner owner: Int, type: InferredType) -> Range<Int> {
    if ancestries[owner].count == 0 {
      findAncestry(ofOwner: owner, type: InferredType(kind: type.kind, name: type.name))
    }
    let found = ancestries[owner]
    return Range(uncheckedBounds: (Int(found.start), Int(found.start &+ found.count)))
  }

  private func findAncestry(ofOwner owner: Int, type: InferredType) {
    let memberOwner = type.kind == .placeholder ? -1 : owner
    let own = Ancestor(type: type, owner: memberOwner, conformance: -1, memberNames: memberNames(of: memberOwner))
    // While its supertypes are being looked up, a type has only its own members.
    ancestries[owner] = (Int32(truncatingIfNeeded: ancestors.count), 1)
    ancestors.append(own)
    guard enter() else { return }
    defer { leave() }
    let mark = ancestorStack.count
    ancestorStack.append(own)
    if type.kind == .placeholder {
      pushSupertypes(listedBy: owner, from: mark)
      pushConstraints(on: table.rows[owner].name, in: Int(table.rows[owner].parent), from: mark)
    } else {
      for body in table.bodies(of: owner) { pushSupertypes(listedBy: body, from: mark) }
      pushImplicitSupertypes(of: owner, from: mark)
    }
    pushInheritedSupertypes(from: mark, skipping: 1)
    ancestries[owner] = (Int32(truncatingIfNeeded: ancestors.count), Int32(ancestorStack.count - mark))
    for index in mark..<ancestorStack.count { ancestors.append(ancestorStack[index]) }
    ancestorStack.truncate(to: mark)
  }

  private func memberNames(of owner: Int) -> UInt64 {
    guard owner >= 0 else { return 0 }
    if ancestries[owner].count > 0 { return ancestors[Int(ancestries[owner].start)].memberNames }
    var bits: UInt64 = 0
    for body in table.bodies(of: owner) {
      for member in table.members(of: body) { bits |= 1 &<< (table.rows[member].name.fingerprint &>> 58) }
    }
    return bits
  }

  /// Adds what the ancestors on the stack inherit from.
  func pushInheritedSupertypes(from mark: Int, skipping skipped: Int) {
    for position in mark + skipped..<ancestorStack.count {
      let direct = ancestorStack[position]
      for index in ancestry(of: direct.type).dropFirst() {
        let inherited = ancestors[index]
        let conformance = inherited.conformance >= 0 ? inherited.conformance : direct.conformance
        push(specialize(inherited.type, on: direct.type), addedBy: conformance, from: mark)
      }
    }
  }

  func pushSupertypes(listedBy body: Int, from mark: Int) {
    let row = table.rows[body]
    guard row.traits.contains(.hasInheritance) else { return }
    let outer = switchContext(to: body)
    defer { restore(outer) }
    context.headerOf = body
    guard let clause = nodes.child(.inheritance, of: Int(row.node)) else { return }
    for child in nodes.children(of: clause) {
      var supertype = type(at: child)
      let isRawType = row.kind == .enum && child == clause + 1 && isRawType(supertype)
      if isRawType { supertype = InferredType(.nominal, id: table.system.rawRepresentable) }
      push(supertype, addedBy: row.kind == .extension && body >= table.systemEnd ? body : -1, from: mark)
    }
  }

  private func isRawType(_ type: InferredType) -> Bool {
    type.kind == .nominal && table.rows[type.id].kind == .struct
  }

  private func pushImplicitSupertypes(of owner: Int, from mark: Int) {
    guard owner >= table.systemEnd, owner < table.rows.count else { return }
    let row = table.rows[owner]
    if row.kind == .enum { push(InferredType(.nominal, id: table.system.hashable), addedBy: -1, from: mark) }
    if row.kind == .actor { push(InferredType(.nominal, id: table.system.actor), addedBy: -1, from: mark) }
    if row.kind == .protocol { pushConstraints(on: table.system.names.selfType, in: owner, from: mark) }
    if hasUnknownMacro(owner) { push(.unknown, addedBy: -1, from: mark) }
  }

  /// Whether the type has an attribute that may give it any member or conformance.
  func hasUnknownMacro(_ type: Int) -> Bool {
    let row = table.rows[type]
    guard row.traits.contains(.hasCustomAttribute) else { return false }
    let nodes = table.files[Int(row.file)].nodes
    return nodes.children(of: Int(row.node)).contains { child in
      guard nodes[child].kind == .attribute, !table.system.isFamiliarMacro(nodes[child].name) else { return false }
      // A type of the repository can only be a global actor here.
      let meanings = table.names.entries(named: nodes[child].name)
      return !meanings.contains { $0.owner < 0 && table.rows[Int($0.declaration)].kind.isNominalType }
    }
  }

  /// Adds what the `where` clause of a declaration says that a generic parameter, or `Self`, is.
  func pushConstraints(on name: Name, in declaration: Int, from mark: Int) {
    guard table.rows[declaration].traits.contains(.hasWhereClause) else { return }
    let outer = switchContext(to: declaration)
    defer { restore(outer) }
    for requirement in nodes.children(of: Int(table.rows[declaration].node)) {
      guard nodes[requirement].kind == .genericRequirement, nodes[requirement].size > 2 else { continue }
      let constraint = nodes.end(of: requirement + 1)
      guard nodes[constraint - 1].name == name, constraint < nodes.end(of: requirement) else { continue }
      push(type(at: constraint), addedBy: -1, from: mark)
    }
  }

  private func push(_ type: InferredType, addedBy conformance: Int, from mark: Int) {
    if type.kind == .composition {
      for index in 0..<type.count { push(argument(index, of: type), addedBy: conformance, from: mark) }
      return
    }
    for index in mark..<ancestorStack.count {
      let known = ancestorStack[index].type
      if known.kind == type.kind, known.name == type.name { return }
    }
    let isFull = ancestorStack.count - mark >= Self.mostAncestors
    if isFull, type.kind != .unknown { return push(.unknown, addedBy: -1, from: mark) }
    let owner = type.kind == .nominal ? type.id : type.kind == .outside ? Int(table.outsideOwners[type.name]) : -1
    ancestorStack.append(
      Ancestor(
        type: type.removing(.wrapping.union(.isSelf)), owner: owner, conformance: conformance,
        memberNames: memberNames(of: owner)))
  }
}
