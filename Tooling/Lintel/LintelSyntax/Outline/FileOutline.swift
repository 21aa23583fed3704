/// What a file declares for other files, and every name that it mentions.
///
/// It holds no source text and is a fraction of the size of the facts, so a whole repository's outlines fit in memory.
package struct FileOutline: Sendable {
  /// In source order, so the members of a type follow it.
  package private(set) var symbols: [Symbol] = []
  /// Each name that the file mentions, once. Names that only locals have are left out.
  package let mentions: [Mention]
  /// Whether a macro is expanded at file scope, where it may declare anything.
  package let expandsMacroAtFileScope: Bool
  /// The names in every signature. `Symbol.signature` says which are a symbol's own.
  package private(set) var signatures: [Mention] = []

  package init(_ facts: FileFacts) {
    var collector = MentionCollector(facts)
    mentions = collector.collect()
    expandsMacroAtFileScope = facts.expandsMacroAtFileScope
    symbols.reserveCapacity(facts.declarations.count)
    signatures.reserveCapacity(facts.references.count)
    // For each scope that is the body of a symbol, that symbol's index.
    var owners = [Int32](repeating: -1, count: facts.scopes.count)
    for index in facts.declarations.indices {
      let declaration = facts.declarations[index]
      let parent = owners[Int(declaration.scope)]
      guard declaration.isAtFileScope || parent >= 0 else { continue }
      guard declaration.kind != .binding else { continue }
      if declaration.kind.hasMembers, declaration.body > 0 {
        owners[Int(declaration.body)] = Int32(symbols.count)
      }
      addSymbol(for: index, parent: parent, in: facts)
    }
    for symbol in symbols.indices.reversed() {
      guard let parent = symbols[symbol].parent else { continue }
      let membersEnd = symbols[symbol].membersEnd
      symbols[parent].membersEnd = max(symbols[parent].membersEnd, membersEnd)
    }
    // Outlines stay in memory, so the arrays are copied to release their spare capacity.
    symbols = symbols.map { $0 }
    signatures = signatures.map { $0 }
  }

  /// The names in a symbol's attributes, header and initial value, in order, and then those that it inherits from.
  package func signature(of symbol: Symbol) -> ArraySlice<Mention> {
    signatures[Int(symbol.signature.lowerBound)..<Int(symbol.signature.upperBound)]
  }

  /// Whether the file mentions the name where it could mean a declaration in another file.
  package func refers(to name: Name) -> Bool {
    mentions.contains { $0.name == name && $0.roles.isReference }
  }

  /// Whether the file has the name where it could mean a type at file scope.
  package func namesType(_ name: Name) -> Bool {
    mentions.contains { $0.name == name && $0.roles.isTypeName }
  }

  /// Whether one of the names is written with no dot before it.
  package func mentionsAny(of names: NameSet) -> Bool {
    mentions.contains { names.contains($0.name) && $0.roles.contains(.unqualified) }
  }

  /// The indices of the members of the symbol at this index, at any depth.
  package func members(of index: Int) -> Range<Int> {
    index + 1..<Int(symbols[index].membersEnd)
  }

  /// The index of the symbol whose name is at this offset.
  package func symbol(at offset: Int) -> Int? {
    let index = symbols.partitionPoint { $0.identifier.offset < offset }
    guard index < symbols.count else { return nil }
    return symbols[index].identifier.offset == offset ? index : nil
  }

  private mutating func addSymbol(for index: Int, parent: Int32, in facts: FileFacts) {
    let declaration = facts.declarations[index]
    let first = Int32(signatures.count)
    if declaration.signatureEnd != .max { addSignature(of: declaration, in: facts) }
    var symbol = Symbol(
      identifier: declaration.identifier,
      parentIndex: parent,
      membersEnd: Int32(symbols.count + 1),
      signature: first..<Int32(signatures.count),
      traits: declaration.traits,
      kind: declaration.kind,
      access: access(of: declaration, in: parent),
      isConditional: facts.isConditional(declaration.identifier.offset),
      mayHoldClosure: declaration.traits.contains(.isStored) && declaration.typeUses.isEmpty)
    if declaration.kind == .initializer || declaration.kind == .subscript {
      symbol.requiredLabel = facts.requiredLabel(ofDeclarationAt: index)
    }
    symbols.append(symbol)
  }

  private mutating func addSignature(of declaration: Declaration, in facts: FileFacts) {
    var cursor = facts.references.partitionPoint {
      $0.identifier.start < declaration.signatureStart
    }
    while cursor < facts.references.count {
      let reference = facts.references[cursor]
      guard reference.identifier.start < declaration.signatureEnd else { break }
      signatures.append(Mention(name: reference.name, roles: reference.roles))
      if let property = facts.wrappedProperty(behind: reference) {
        signatures.append(Mention(name: property, roles: .member))
      }
      cursor += 1
    }
    if declaration.kind.isProperty, declaration.typeUses.isEmpty {
      signatures += facts.operations(inInitialValueOf: declaration)
    }
    guard declaration.kind.hasMembers else { return }
    for type in facts.types(of: declaration) where !type.isWrapped {
      signatures.append(Mention(name: type.identifier.name, roles: .inherited))
    }
  }

  private func access(of declaration: Declaration, in parent: Int32) -> Symbol.Access {
    let written = declaration.traits.access
    // An extension sets no upper limit unless a level is written on it.
    guard parent >= 0 else {
      return written ?? (declaration.kind == .extension ? .public : .internal)
    }
    let owner = symbols[Int(parent)]
    if owner.kind == .extension { return written ?? owner.traits.access ?? .internal }
    let kind = declaration.kind
    if owner.kind == .protocol || kind == .enumCase || kind == .genericParameter {
      return owner.access
    }
    return min(written ?? .internal, owner.access)
  }
}

extension FileFacts {
  private static let macrosThatDeclareNothing: NameSet = ["Preview", "warning", "error", "sourceLocation"]

  /// The name `state` for the reference `$state` or `_state`, which a property wrapper provides.
  @inline(__always)
  func wrappedProperty(behind reference: Reference) -> Name? {
    let word = reference.identifier
    let hasPrefix = reference.firstByte == "$" || reference.firstByte == "_"
    guard hasPrefix, word.length > 1 else { return nil }
    return source.withBytes { bytes in
      let start = word.offset + 1
      return bytes[start].isDigit ? nil : Name(bytes, from: start, to: word.end)
    }
  }

  /// The operators and subscripts that may give a property its type.
  fileprivate func operations(inInitialValueOf property: Declaration) -> [Mention] {
    let value = property.identifier.end..<max(Int(property.signatureEnd), property.identifier.end)
    let first = operators.partitionPoint { $0.offset < value.lowerBound }
    let applied = operators[first...].prefix { $0.offset < value.upperBound }
    var mentions = applied.map { Mention(name: $0.name, roles: .operator) }
    let next = subscriptings.partitionPoint { $0 < value.lowerBound }
    if next < subscriptings.count, value.contains(subscriptings[next]) {
      mentions.append(Mention(name: .subscripting, roles: .member))
    }
    return mentions
  }

  fileprivate var expandsMacroAtFileScope: Bool {
    let unknown = macros.filter { !Self.macrosThatDeclareNothing.contains($0.name) }
    guard !unknown.isEmpty else { return false }
    let outermost = declarations.filter { $0.isAtFileScope && $0.kind != .binding }
    return unknown.contains { macro in
      let next = outermost.partitionPoint { $0.signatureStart <= macro.start }
      guard next > 0 else { return true }
      let before = outermost[next - 1]
      let isComputed = before.kind.isProperty && !before.traits.contains(.isStored)
      return !isComputed && macro.start > max(before.end, before.signatureEnd)
    }
  }
}
