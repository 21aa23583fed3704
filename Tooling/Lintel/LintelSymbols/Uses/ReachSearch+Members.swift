import LintelManifest
import LintelSyntax

extension ReachSearch {
  /// Whether the file could use this member or conformance of a type that it reaches.
  func mayUse(_ candidate: SymbolReference) -> Bool {
    let symbol = candidate.symbol
    if symbol.kind == .extension { return mayRely(on: candidate) }
    let own = marks(of: symbol.name)
    if own.contains(.inSignature), symbol.kind != .initializer { return true }
    guard candidate.isAccessible(from: file) else { return false }
    guard let owner = candidate.parent else { return own.contains(.inFile) }
    if mayMeetRequirement(candidate, of: owner) { return true }
    switch symbol.kind {
    case .initializer: return mayCall(candidate, of: owner)
    case .subscript: return own.contains(.inFile) && mayPass(candidate) || isWritten(symbol.requiredLabel)
    // `for` finds the element of a sequence through one, with no name written.
    case .typealias where !isOpen(owner): return true
    default: return own.contains(.inFile) || mayInitialize(candidate, of: owner) || isSynthesizedCall(to: owner)
    }
  }

  /// Whether the member can matter only if its name is somewhere. Most are so, and that is quick to test.
  func needsName(_ member: SymbolReference, of body: SymbolReference) -> Bool {
    let symbol = member.symbol
    let isUnwritten = symbol.kind == .initializer || symbol.kind == .subscript || symbol.kind == .typealias
    let mayBeMemberwise =
      body.kind == .struct && symbol.traits.contains(.isStored) && (body.file.unit == file.unit || file.scope.isTest)
    return !isUnwritten && !mayBeMemberwise && !StandardNames.requirements.contains(symbol.name)
  }

  private func mayRely(on conformance: SymbolReference) -> Bool {
    guard let known = extensions.conformances[conformance] else { return false }
    if known.names.contains(where: isWritten) { return true }
    return known.isImplicit && (!isOpen(conformance) || conformance.name == .absent || isWritten(conformance.name))
  }

  /// Whether the member could be a default that a conformance in the file relies on, or what the file overrides.
  private func mayMeetRequirement(_ member: SymbolReference, of owner: SymbolReference) -> Bool {
    guard owner.kind != .protocol, marks(of: owner.name).contains(.inherited) else { return false }
    let name = member.symbol.requiredLabel == .absent ? member.name : member.symbol.requiredLabel
    if marks(of: member.name).contains(.required), declaresConformance || owner.kind == .class { return true }
    guard declaresConformance else { return false }
    return StandardNames.requirements.contains(name)
      || (isOpen(owner) && !StandardNames.familiarSupertypes.contains(owner.name))
  }

  private func mayCall(_ initializer: SymbolReference, of owner: SymbolReference) -> Bool {
    // An outside type may be a protocol, or have another name, so any call could be of its initializer.
    let isUnknownType = isOpen(owner) && !StandardNames.concreteTypes.contains(owner.name)
    guard isUnknownType || mayConstruct(owner) else { return false }
    return mayPass(initializer) || marks(of: .unappliedInitializer).contains(.inFile)
  }

  /// Whether the file has the label that a call needs. A parameter whose type is an alias may be a trailing closure.
  private func mayPass(_ member: SymbolReference) -> Bool {
    let label = member.symbol.requiredLabel
    return label == .absent || marks(of: label).contains(.label) || table.hasAlias(member)
  }

  /// Whether the file could give this stored property a value through the memberwise initializer.
  private func mayInitialize(_ property: SymbolReference, of owner: SymbolReference) -> Bool {
    guard owner.kind == .struct, property.symbol.traits.contains(.isStored), mayConstruct(owner),
      property.file.unit == file.unit || file.scope.isTest
    else { return false }
    return marks(of: property.name).contains(.label) || property.symbol.mayHoldClosure || table.hasAlias(property)
  }

  private func mayConstruct(_ type: SymbolReference) -> Bool {
    marks(of: type.name).contains(.constructible) || marks(of: .initializer).contains(.inFile)
  }

  private func isSynthesizedCall(to owner: SymbolReference) -> Bool {
    declaresConformance && StandardNames.codingContainers.contains(owner.name)
  }

  private func isWritten(_ name: Name) -> Bool {
    name != .absent && !marks(of: name).isDisjoint(with: .written)
  }

  private func isOpen(_ body: SymbolReference) -> Bool {
    body.kind == .extension && extensions.extendedTypes[body]?.isEmpty != false
  }
}
