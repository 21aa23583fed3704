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

  private func mayRely(on conformance: SymbolReference) -> Bool {
    guard let known = index.extensions.conformances[conformance] else { return false }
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
    return label == .absent || marks(of: label).contains(.label) || hasAlias(member)
  }

  /// Whether the file could give this stored property a value through the memberwise initializer.
  private func mayInitialize(_ property: SymbolReference, of owner: SymbolReference) -> Bool {
    guard owner.kind == .struct, property.symbol.traits.contains(.isStored), mayConstruct(owner),
      property.file.unit == file.unit || file.part.isTest
    else { return false }
    return marks(of: property.name).contains(.label) || property.symbol.mayHoldClosure || hasAlias(property)
  }

  private func mayConstruct(_ type: SymbolReference) -> Bool {
    marks(of: type.name).contains(.constructible) || marks(of: .initializer).contains(.inFile)
  }

  private func isSynthesizedCall(to owner: SymbolReference) -> Bool {
    declaresConformance && StandardNames.codingContainers.contains(owner.name)
  }

  private func hasAlias(_ member: SymbolReference) -> Bool {
    let siblings = member.parent?.members.filter { $0.kind == .typealias } ?? []
    return member.signature.contains { mention in
      siblings.contains { $0.name == mention.name }
        || index.declarations(named: mention.name, in: member.file).contains { $0.kind == .typealias }
    }
  }

  private func isWritten(_ name: Name) -> Bool {
    name != .absent && !marks(of: name).isDisjoint(with: [.inFile, .inSignature, .label])
  }

  private func isOpen(_ body: SymbolReference) -> Bool {
    body.kind == .extension && index.extensions.extendedTypes[body]?.isEmpty != false
  }
}
