import LintelSyntax

// What a file can get hold of by using a declaration.
extension Resolver {
  /// The positions in `ReachState.exposures` of what the declaration's signature leads to.
  @inline(__always)
  func exposures(of id: Int) -> Range<Int> {
    if reach.exposureRanges[id].start == 0 { findExposures(of: id) }
    let found = reach.exposureRanges[id]
    return Range(uncheckedBounds: (Int(found.start), Int(found.start &+ found.count)))
  }

  private func findExposures(of id: Int) {
    let start = reach.exposures.count
    let row = table.rows[id]
    let marks = (edges.count, openUses.count, openNames.count, qualifiers.count, reach.implicitUses)
    let outer = switchContext(to: id)
    context.records = true
    walk(.signature, of: id)
    let isInferred = row.kind == .property && nodes.child(.annotation, of: Int(row.node)) == nil
    let isKnown = !isInferred || expose(declaredType(of: id))
    if !isKnown, let value = nodes.child(.initialValue, of: Int(row.node)) {
      context.region = .signature
      _ = expression(at: value, expecting: .unknown)
    }
    for index in marks.0..<edges.count where !isKnown || edges[index].region != .initialValue {
      expose(edges[index].target)
    }
    for index in marks.1..<openUses.count where !isKnown {
      let query = openUses[index].query
      guard query.name != table.system.names.initializer, openUses[index].edge.role != .language else { continue }
      reach.exposures.append(ReachState.Exposure(declaration: -1, name: query.name))
      guard let operands = query.operands else { continue }
      table.forEachFileScopeDeclaration(in: table.names.entries(named: query.name), seenFrom: context.file) {
        function in
        var isConfirmed = false
        let isFunction = table.rows[function].kind == .function
        if isFunction, mayApply(function, to: operands, isConfirmed: &isConfirmed) { expose(function) }
      }
    }
    if row.kind.isNominalType { exposeAssociatedTypes(of: id) }
    if row.kind == .property, row.traits.contains(.isDestructured), table.rows[id &- 1].traits.contains(.isDestructured)
    {
      expose(id &- 1)
    }
    restore(outer)
    edges.truncate(to: marks.0)
    openUses.truncate(to: marks.1)
    openNames.truncate(to: marks.2)
    qualifiers.truncate(to: marks.3)
    reach.implicitUses = marks.4
    reach.exposureRanges[id] = (
      Int32(truncatingIfNeeded: start), Int32(truncatingIfNeeded: reach.exposures.count &- start)
    )
  }

  @inline(__always)
  private func expose(_ id: Int) {
    guard id >= table.systemEnd else { return }
    reach.exposures.append(ReachState.Exposure(declaration: Int32(truncatingIfNeeded: id), name: .absent))
  }

  /// Exposes the types that a type is made of. Returns whether all of them are known.
  private func expose(_ type: InferredType) -> Bool {
    if type.kind == .nominal || type.kind == .placeholder { expose(type.id) }
    let isGeneric = type.kind == .nominal && table.rows[type.id].traits.contains(.hasGenericParameters)
    var isKnown = type.kind != .unknown && type.kind != .function
    if type.count == 0, isGeneric || type.kind == .outside { isKnown = false }
    for index in 0..<type.count where !expose(argument(index, of: type)) { isKnown = false }
    return isKnown
  }

  /// Generic code can lead to a type's supertypes, and to what its associated types stand for.
  private func exposeAssociatedTypes(of type: Int) {
    let owner = Int(table.rows[type].owner)
    expose(owner)
    let ancestry = ancestry(of: InferredType(.nominal, id: owner))
    var hasAssociatedTypes = false
    for index in ancestry {
      let ancestor = ancestors[index]
      _ = expose(ancestor.type)
      guard ancestor.type.kind == .nominal else {
        hasAssociatedTypes = true
        continue
      }
      if ancestor.owner == table.system.expressibleByLiteral {
        for initializer in literalInitializers(of: owner) { expose(initializer) }
      }
      guard table.rows[ancestor.owner].kind == .protocol else { continue }
      // A collection's subscript gives it its element.
      let isCollection = table.rows[ancestor.owner].name == "Collection"
      guard
        isCollection || table.members(of: ancestor.owner).contains(where: { table.rows[$0].kind == .associatedtype })
      else { continue }
      // The body of a view says nothing about the values of its users.
      guard ancestor.owner >= table.systemEnd || table.system.leadsToValues(ancestor.owner) else { continue }
      hasAssociatedTypes = true
      exposeWitnesses(of: ancestor.owner, in: owner)
    }
    guard hasAssociatedTypes else { return }
    for body in table.bodies(of: owner) {
      for member in table.members(of: body) where table.rows[member].kind.isType { expose(member) }
    }
  }

  private func exposeWitnesses(of adopted: Int, in owner: Int) {
    guard adopted != owner else { return }
    for name in requirementNames(of: adopted) {
      let entries = table.names.entries(named: name)
      for position in entries.positions(ownedBy: owner) where name != table.system.names.initializer {
        expose(Int(entries[position].declaration))
      }
    }
  }

  /// The types of the repository that the type of a property with no annotation may be made of.
  func inferredTypes(of property: Int) -> [Int] {
    let outer = switchContext(to: property)
    defer { restore(outer) }
    var seen: Set<Int> = [property]
    var pending = [property]
    var types: [Int] = []
    while let id = pending.popLast() {
      for index in exposures(of: id) {
        let exposure = reach.exposures[index]
        let named = table.outsideMembers.entries(named: exposure.name).map { Int($0.declaration) }
        let members = table.names.entries(named: exposure.name).filter { seen.contains(Int($0.owner)) }
        let found =
          exposure.declaration >= 0 ? [Int(exposure.declaration)] : named + members.map { Int($0.declaration) }
        for next in found where next >= table.systemEnd && seen.insert(next).inserted {
          if table.rows[next].kind.isType { types.append(next) }
          if !table.rows[next].kind.isNominalType { pending.append(next) }
        }
      }
    }
    return types
  }
}
