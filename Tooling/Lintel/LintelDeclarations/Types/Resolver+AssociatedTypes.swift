import LintelSyntax

// What an associated type stands for on a type.
extension Resolver {
  func elementType(of sequence: InferredType) -> InferredType {
    if sequence.isNominal(table.system.array) { return argument(0, of: sequence) }
    if sequence.kind == .foreign { return .foreign }
    return memberType(named: table.system.names.element, of: sequence)
  }

  /// What an associated type, or another nested type, stands for on a type.
  func memberType(named name: Name, of base: InferredType) -> InferredType {
    let entries = table.names.entries(named: name)
    var associatedType: Int?
    for index in ancestry(of: base) where ancestors[index].owner >= 0 {
      let ancestor = ancestors[index]
      for position in entries.positions(ownedBy: ancestor.owner) {
        let member = Int(entries[position].declaration)
        if table.rows[member].kind == .associatedtype {
          associatedType = associatedType ?? member
        } else if table.rows[member].kind.isType, !isConstrained(member) {
          return specialize(declaredType(of: member), on: base)
        }
      }
      let primary = ancestor.type.isNominal(base.id) ? base : ancestor.type
      let isPrimary = name == table.system.names.element || name == table.system.names.output
      if isPrimary, isSequenceProtocol(primary) { return argument(0, of: primary) }
    }
    guard let associatedType else { return .unknown }
    let placeholder = InferredType(.placeholder, id: associatedType)
    if isOwnConcreteType(base) {
      let isElement = associatedType < table.systemEnd && name == table.system.names.element
      return isElement ? inferredElement(of: base) : inferred(associatedType, on: base)
    }
    guard base.kind == .placeholder else { return base.flags.contains(.isSelf) ? placeholder : .unknown }
    return makeType(placeholder, dependingOn: base)
  }

  /// `T.Draft` where only the use of `T` elsewhere in the signature says which protocol has `Draft`.
  func dependentType(named name: Name, of root: InferredType) -> InferredType? {
    let entry = table.names.entries(named: name).first { table.rows[Int($0.declaration)].kind == .associatedtype }
    return entry.map { makeType(InferredType(.placeholder, id: Int($0.declaration)), dependingOn: root) }
  }

  private func makeType(_ placeholder: InferredType, dependingOn root: InferredType) -> InferredType {
    let mark = typeStack.count
    typeStack.append(root.removing(.wrapping))
    return makeType(placeholder, takingArgumentsFrom: mark)
  }

  /// What an associated type stands for on a type with no alias for it, going by the members that meet requirements.
  private func inferred(_ associatedType: Int, on base: InferredType) -> InferredType {
    for requirement in table.members(of: Int(table.rows[associatedType].parent)) {
      guard !table.rows[requirement].kind.isType else { continue }
      let entries = table.names.entries(named: table.rows[requirement].name)
      let witnesses = entries.positions(ownedBy: base.id)
      guard witnesses.count == 1 else { continue }
      let witness = Int(entries[witnesses.lowerBound].declaration)
      guard haveSameSignature(requirement, witness, comparingTypes: false), !table.rows[witness].kind.isType else {
        continue
      }
      var found = part(of: declaredType(of: witness), where: declaredType(of: requirement), has: associatedType)
      for (wanted, offered) in zip(signature(of: requirement), signature(of: witness)) where found == nil {
        found = part(of: parameters[offered].type, where: parameters[wanted].type, has: associatedType)
      }
      guard let found, found.kind != .placeholder || found.id != associatedType, enter() else { continue }
      defer { leave() }
      return found.isAbstract && !found.flags.contains(.isSelf) && base.count == 0
        ? .unknown : specialize(found, on: base)
    }
    return .unknown
  }

  /// The element of a sequence with no alias for it: what its one subscript, its `next` or its iterator gives.
  private func inferredElement(of base: InferredType) -> InferredType {
    guard enter() else { return .unknown }
    defer { leave() }
    let names = table.system.names
    for name in [names.next, names.makeIterator, names.subscripting] {
      let entries = table.names.entries(named: name)
      let members = entries.positions(ownedBy: base.id).map { Int(entries[$0].declaration) }
      let unlabelled = members.filter { signature(of: $0).allSatisfy { parameters[$0].label == .absent } }
      guard unlabelled.count == 1 else { continue }
      let result = specialize(declaredType(of: unlabelled[0]), on: base)
      if name == names.makeIterator { return result.isNominal(base.id) ? .unknown : elementType(of: result) }
      return name == names.next ? result.unwrapped : result
    }
    return .unknown
  }

  /// The part of a type that stands where a pattern has the placeholder.
  private func part(of type: InferredType, where pattern: InferredType, has placeholder: Int) -> InferredType? {
    if pattern.kind == .placeholder, pattern.id == placeholder, pattern.count == 0 {
      return type.removing(pattern.flags.intersection(.wrapping))
    }
    guard pattern.kind == type.kind, pattern.name == type.name, pattern.count == type.count else { return nil }
    for index in 0..<pattern.count {
      let found = part(of: argument(index, of: type), where: argument(index, of: pattern), has: placeholder)
      if let found { return found }
    }
    return nil
  }
}
