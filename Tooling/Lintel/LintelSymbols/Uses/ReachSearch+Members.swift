import LintelSyntax

extension ReachSearch {
  /// Whether the file could use this member or conformance of a type that it reaches.
  @inline(__always)
  func mayUse(_ candidate: SymbolID) -> Bool {
    let symbol = table.rows[candidate]
    if symbol.kind == .extension { return mayRely(on: candidate) }
    let own = marks[symbol.name]
    if own.contains(.inSignature), symbol.kind != .initializer { return true }
    guard viewpoint.canAccess(symbol) else { return false }
    guard symbol.parent != .missing else { return own.contains(.inFile) || mayWitness(operator: symbol) }
    let owner = table.rows[symbol.parent]
    if mayMeetRequirement(symbol, of: owner, id: candidate) { return true }
    switch symbol.kind {
    case .initializer: return mayCall(symbol, of: owner)
    case .subscript:
      if own.contains(.inFile), mayPass(symbol) { return true }
      if mayIterate(over: symbol), !owner.traits.contains(.isExternal) { return true }
      return isWritten(symbol.requiredLabel)
    // A `for` loop finds a sequence's element through a type alias, without naming it.
    case .typealias where !owner.traits.contains(.isExternal): return true
    default:
      if own.contains(.inFile) { return true }
      return mayInitialize(symbol, of: owner) || isSynthesizedCall(to: owner)
    }
  }

  private func mayRely(on conformance: SymbolID) -> Bool {
    let body = table.rows[conformance]
    var cursor = table.extensions.addedProtocols.cursor(for: conformance)
    while let adopted = table.extensions.addedProtocols.next(&cursor) {
      if namedProtocols.contains(adopted) || mayUseDefault(of: adopted, on: body.name) { return true }
    }
    guard body.traits.contains(.addsImplicitConformance) else { return false }
    guard body.traits.contains(.isExternal) else { return true }
    return body.name == SymbolTable.noName || isWritten(body.name)
  }

  /// Whether the subscript may give its type's elements to a `for` loop, or to a member such as `first`.
  @inline(__always)
  func mayIterate(over member: SymbolRow) -> Bool {
    namesCollection && member.requiredLabel == SymbolTable.noName
  }

  @inline(__always)
  private func mayCall(_ initializer: SymbolRow, of owner: SymbolRow) -> Bool {
    // An outside type may be a protocol, or have another name, so any call could be of its initializer.
    let isUnknownType = owner.traits.contains(.isExternal) && !name(owner.name, has: .isConcreteType)
    guard isUnknownType || mayConstruct(owner) else { return false }
    return mayPass(initializer) || marks[SymbolTable.unappliedInitializer].contains(.inFile)
  }

  /// Whether the file has the label that a call needs. A parameter whose type is an alias may be a trailing closure.
  @inline(__always)
  private func mayPass(_ member: SymbolRow) -> Bool {
    let label = member.requiredLabel
    if label == SymbolTable.noName || marks[label].contains(.label) { return true }
    return member.traits.contains(.hasAlias)
  }

  /// Whether the file could give this stored property a value through the memberwise initializer.
  @inline(__always)
  private func mayInitialize(_ property: SymbolRow, of owner: SymbolRow) -> Bool {
    guard property.traits.contains(.isMemberwise), mayConstruct(owner) else { return false }
    guard viewpoint.seesInternals(of: property) else { return false }
    if marks[property.name].contains(.label) { return true }
    return !property.traits.isDisjoint(with: [.mayHoldClosure, .hasAlias])
  }

  @inline(__always)
  private func mayConstruct(_ type: SymbolRow) -> Bool {
    if marks[type.name].contains(.constructible) { return true }
    return marks[SymbolTable.initializer].contains(.inFile)
  }

  @inline(__always)
  func isSynthesizedCall(to owner: SymbolRow) -> Bool {
    declaresConformance && name(owner.name, has: .isCodingContainer)
  }

  @inline(__always)
  func isWritten(_ name: NameID) -> Bool {
    name != SymbolTable.noName && !marks[name].isDisjoint(with: .written)
  }

  @inline(__always)
  func name(_ name: NameID, has trait: NameRow.Traits) -> Bool {
    table.names[name].traits.contains(trait)
  }
}
