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
    case .subscript:
      if own.contains(.inFile), mayPass(candidate) { return true }
      return isWritten(symbol.requiredLabel)
    // A `for` loop finds a sequence's element through a type alias, without naming it.
    case .typealias where !isExternalExtension(owner): return true
    default:
      if own.contains(.inFile) { return true }
      return mayInitialize(candidate, of: owner) || isSynthesizedCall(to: owner)
    }
  }

  /// Whether the member can be used only by mentioning its name. That holds for most members, and is quick to test.
  func needsName(_ member: SymbolReference, of body: SymbolReference) -> Bool {
    let symbol = member.symbol
    switch symbol.kind {
    case .initializer, .subscript, .typealias: return false
    default: break
    }
    let isStoredInStruct = body.kind == .struct && symbol.traits.contains(.isStored)
    if isStoredInStruct, seesInternals(of: body) { return false }
    return !StandardNames.requirements.contains(symbol.name)
  }

  /// Whether the file may see the internal declarations around a symbol, such as a memberwise initializer.
  private func seesInternals(of symbol: SymbolReference) -> Bool {
    symbol.file.unit == file.unit || file.scope.isTest
  }

  private func mayRely(on conformance: SymbolReference) -> Bool {
    guard let known = extensions.conformances[conformance] else { return false }
    if known.names.contains(where: isWritten) { return true }
    guard known.isImplicit else { return false }
    guard isExternalExtension(conformance) else { return true }
    return conformance.name == .absent || isWritten(conformance.name)
  }

  /// Whether the member could be a default that a conformance in the file relies on, or what the file overrides.
  private func mayMeetRequirement(
    _ member: SymbolReference, of owner: SymbolReference
  ) -> Bool {
    guard owner.kind != .protocol else { return false }
    guard marks(of: owner.name).contains(.inherited) else { return false }
    let isRequired = marks(of: member.name).contains(.required)
    if isRequired, declaresConformance || owner.kind == .class { return true }
    guard declaresConformance else { return false }
    if StandardNames.requirements.contains(member.mentionedAs) { return true }
    return isExternalExtension(owner) && !StandardNames.familiarSupertypes.contains(owner.name)
  }

  private func mayCall(_ initializer: SymbolReference, of owner: SymbolReference) -> Bool {
    // An outside type may be a protocol, or have another name, so any call could be of its initializer.
    let isUnknownType =
      isExternalExtension(owner) && !StandardNames.concreteTypes.contains(owner.name)
    guard isUnknownType || mayConstruct(owner) else { return false }
    return mayPass(initializer) || marks(of: .unappliedInitializer).contains(.inFile)
  }

  /// Whether the file has the label that a call needs. A parameter whose type is an alias may be a trailing closure.
  private func mayPass(_ member: SymbolReference) -> Bool {
    let label = member.symbol.requiredLabel
    if label == .absent || marks(of: label).contains(.label) { return true }
    return table.hasAlias(member)
  }

  /// Whether the file could give this stored property a value through the memberwise initializer.
  private func mayInitialize(_ property: SymbolReference, of owner: SymbolReference) -> Bool {
    guard owner.kind == .struct, property.symbol.traits.contains(.isStored),
      mayConstruct(owner), seesInternals(of: property)
    else { return false }
    if marks(of: property.name).contains(.label) { return true }
    return property.symbol.mayHoldClosure || table.hasAlias(property)
  }

  private func mayConstruct(_ type: SymbolReference) -> Bool {
    if marks(of: type.name).contains(.constructible) { return true }
    return marks(of: .initializer).contains(.inFile)
  }

  private func isSynthesizedCall(to owner: SymbolReference) -> Bool {
    declaresConformance && StandardNames.codingContainers.contains(owner.name)
  }

  private func isWritten(_ name: Name) -> Bool {
    name != .absent && !marks(of: name).isDisjoint(with: .written)
  }

  private func isExternalExtension(_ body: SymbolReference) -> Bool {
    body.kind == .extension && extensions.extendedTypes[body]?.isEmpty != false
  }
}
