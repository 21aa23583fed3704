import LintelSyntax

// The members that a file uses by declaring a conformance or a subclass, without naming them.
extension ReachSearch {
  /// Whether the member could be a default that a conformance in the file relies on, or what the file overrides.
  @inline(__always)
  func mayMeetRequirement(_ member: SymbolRow, of owner: SymbolRow, id: SymbolID)
    -> Bool
  {
    let isRequired = marks[member.name].contains(.required)
    guard marks[owner.name].contains(.inherited) else {
      return isRequired && mayComeFromUnknownSupertype(member, of: owner)
    }
    guard owner.kind != .protocol else {
      return declaresConformance && bindsWitness(id)
    }
    if isRequired, declaresConformance || owner.kind == .class { return true }
    guard declaresConformance else { return false }
    if name(member.mentionedAs, has: .isStandardRequirement) { return true }
    guard owner.traits.contains(.isExternal) else {
      return mayWitnessUnknownRequirement(in: member.parent)
    }
    return !name(owner.name, has: .isFamiliarSupertype)
  }

  /// Whether an operator at file scope could meet a requirement for a type that the file gives a protocol.
  func mayWitness(operator function: SymbolRow) -> Bool {
    guard declaresConformance, marks[function.name].contains(.required) else {
      return false
    }
    return function.signature.contains {
      marks[table.signatureNames[$0].name].contains(.inherited)
    }
  }

  /// Whether a type of the file gets the extension's members, and an outside protocol that any of them could satisfy.
  @inline(__always)
  func mayWitnessUnknownRequirement(in body: SymbolID) -> Bool {
    let row = table.rows[body]
    guard row.kind == .extension, declaresConformance,
      marks[row.name].contains(.inherited)
    else { return false }
    return table.extensions.extendedTypes[body].contains { extended in
      let type = table.rows[extended]
      guard type.kind == .protocol else {
        return unfamiliarAdopters.contains(type.name)
      }
      return !unfamiliarAdopters.isEmpty || adoptsUnfamiliarProtocol(type)
    }
  }

  /// Whether it inherits from an outside type whose requirements are not known.
  func adoptsUnfamiliarProtocol(_ body: SymbolRow) -> Bool {
    body.signature.contains { position in
      let mention = table.signatureNames[position]
      let traits = table.names[mention.name].traits
      return mention.isInherited
        && traits.isDisjoint(with: [.isType, .isFamiliarSupertype, .requiresNothing])
    }
  }

  /// Whether an extension of the protocol gives the conforming type an initializer that the file may call with no
  /// label, or a witness for another protocol that the file gives that type.
  func mayUseDefault(of adopted: SymbolID, on type: NameID) -> Bool {
    guard !marks[type].isDisjoint(with: .heritable) else { return false }
    return table.extensions.byType[adopted].flatMap(table.members).contains { id in
      let member = table.rows[id]
      if member.mentionedAs == SymbolTable.initializer,
        marks[type].contains(.constructible)
      {
        return true
      }
      return marks[type].contains(.inherited)
        && marks[member.name].contains(.requirement)
    }
  }

  /// Whether a requirement binds its witness to more than that spells out: to a constraint, or to a result builder.
  private func bindsWitness(_ requirement: SymbolID) -> Bool {
    let row = table.rows[requirement]
    guard !row.namedSymbols.isEmpty else { return false }
    guard row.kind != .associatedtype else { return true }
    return table.reference(to: requirement).signature.contains { mention in
      mention.roles.contains(.attribute)
        && !StandardNames.attributes.contains(mention.name)
    }
  }

  /// What an outside type inherits from is not known, so an extension of any other may give it a witness, or a member
  /// to override.
  private func mayComeFromUnknownSupertype(_ member: SymbolRow, of owner: SymbolRow)
    -> Bool
  {
    guard declaresConformance, owner.traits.contains(.isExternal) else { return false }
    guard !SystemTypes.isValue(table.name(owner.name)) else { return false }
    if member.traits.union(owner.traits).contains(.isObjectiveC) { return true }
    guard marks[member.name].contains(.requirement) else { return false }
    let name = table.name(member.name)
    return !table.files[viewpoint.file].outline.symbols.contains { $0.name == name }
  }
}
