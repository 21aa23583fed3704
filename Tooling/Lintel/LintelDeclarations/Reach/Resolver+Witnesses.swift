import LintelSyntax

// The members that a type uses by adopting a protocol, without naming them.
extension Resolver {
  func recordWitnesses(inFile file: Int) {
    let first = table.files[file].firstDeclaration
    context.region = .inheritance
    for id in first..<first + table.files[file].declarations.count where table.rows[id].kind.hasMembers {
      let traits = table.rows[id].traits
      guard traits.contains(.hasInheritance) || traits.contains(.hasCustomAttribute) else { continue }
      context.declaration = id
      let offset = syntax(of: id).nameStart
      for witness in witnesses(of: id) {
        record(witness.member, at: offset, .possible, as: .witness)
        // A witness takes the result builder of its requirement.
        let builder = witness.requirement.map(attributeType(ofDeclaration:)) ?? -1
        if builder >= 0 { recordLanguageMembers(of: InferredType(.nominal, id: Int(builder)), at: offset) }
      }
      recordCodingOverloads(of: id, at: offset)
    }
  }

  /// A literal can make a value of any type that the file reaches and that is expressible by one.
  func recordLiteralInitializers(inFile file: Int) {
    let literal = nodes.first { $0.kind.isLiteral }
    guard let literal else { return }
    context.declaration = table.files[file].firstDeclaration
    context.region = .body
    for position in 0..<reach.types.count {
      let type = Int(reach.types[position])
      let ancestry = ancestry(of: InferredType(.nominal, id: type))
      let conformance = ancestry.first { ancestors[$0].owner == table.system.expressibleByLiteral }
      guard let conformance else { continue }
      let body = ancestors[conformance].conformance
      if body >= 0, isLoaded(body) { record(body, at: literal.start, .possible, as: .conformance) }
      var interpolation = InferredType.unknown
      for initializer in literalInitializers(of: type) {
        record(initializer, at: literal.start, .possible, as: .language)
        let first = parameters[signature(of: initializer).lowerBound]
        if first.label == table.system.names.stringInterpolation { interpolation = first.type }
      }
      guard isOwnConcreteType(interpolation) else { continue }
      for member in table.bodies(of: interpolation.id).flatMap(table.members) {
        let isCalled = table.rows[member].kind == .initializer || table.system.isLiteralLabel(table.rows[member].name)
        if isCalled, canUse(member) { record(member, at: literal.start, .possible, as: .language) }
      }
    }
  }

  /// The initializers of a type that a literal may call.
  func literalInitializers(of type: Int) -> [Int] {
    let ancestry = ancestry(of: InferredType(.nominal, id: type))
    return members(named: table.system.names.initializer, in: ancestry, of: type).filter { initializer in
      signature(of: initializer).first.map { table.system.isLiteralLabel(parameters[$0].label) } ?? false
    }
  }

  /// The code that the compiler writes for `Codable` calls the overloads that extensions add to the containers.
  private func recordCodingOverloads(of body: Int, at offset: UInt32) {
    let names = table.system.names
    let overloads = [names.decode, names.decodeIfPresent, names.encode, names.encodeIfPresent].flatMap { name in
      table.outsideMembers.entries(named: name).filter { entry in
        table.system.isCodingContainer(table.rows[Int(table.rows[Int(entry.declaration)].parent)].name)
      }
    }
    guard !overloads.isEmpty, table.rows[body].kind != .protocol else { return }
    guard listedAncestors(of: body).contains(where: { table.system.isCoding($0.owner) }) else { return }
    for entry in overloads where canUse(Int(entry.declaration)) {
      record(Int(entry.declaration), at: offset, .possible, as: .language)
    }
  }

  func witnesses(of body: Int) -> [Witness] {
    let owner = Int(table.rows[body].owner)
    guard owner >= 0, table.rows[body].kind != .protocol else { return [] }
    let outer = switchContext(to: body)
    defer { restore(outer) }
    let type = selfType(in: body)
    let ancestry = ancestry(of: type.isOptional ? InferredType(.nominal, id: owner) : type)
    var found: [Witness] = []
    var hasUnknown = table.rows[body].kind.isNominalType && hasUnknownMacro(body)
    for adopted in listedAncestors(of: body) {
      guard adopted.type.kind == .nominal else {
        hasUnknown = true
        continue
      }
      guard table.rows[adopted.owner].kind == .protocol else { continue }
      guard adopted.owner >= table.systemEnd else {
        let required = table.system.requirements(of: adopted.owner)
        if required == nil { hasUnknown = true }
        for name in required ?? [] {
          let members = members(named: name, in: ancestry, of: owner).filter { mayBeRequired($0, by: adopted.owner) }
          found += members.map { Witness(member: $0, requirement: nil, isGuess: false) }
        }
        continue
      }
      for requirement in table.members(of: adopted.owner) where table.rows[requirement].kind != .typealias {
        for member in members(named: table.rows[requirement].name, in: ancestry, of: owner) {
          guard mayMeet(requirement, member) else { continue }
          found.append(Witness(member: member, requirement: requirement, isGuess: false))
        }
      }
    }
    guard hasUnknown else { return found }
    for index in ancestry where ancestors[index].owner >= 0 {
      let ancestor = ancestors[index].owner
      // What extensions add to the SDK's superclasses and protocols is there for every type, and meets no requirement.
      guard ancestor == owner || !table.isOutside(owner: ancestor) || ancestor >= table.rows.count else { continue }
      for part in table.bodies(of: ancestor) where part >= table.systemEnd && table.rows[part].kind != .protocol {
        for member in table.members(of: part) where mayBeWitness(member) {
          found.append(Witness(member: member, requirement: nil, isGuess: true))
        }
      }
    }
    return found
  }

  /// All initializers have one name, so only a label tells which of them a protocol of the system asks for.
  private func mayBeRequired(_ member: Int, by adopted: Int) -> Bool {
    guard table.rows[member].kind == .initializer else { return true }
    guard let labels = RequiredInitializers.firstLabels[table.rows[adopted].name] else { return true }
    return labels.contains(signature(of: member).first.map { parameters[$0].label })
  }

  private func mayBeWitness(_ member: Int) -> Bool {
    let row = table.rows[member]
    guard member >= table.systemEnd, row.kind != .genericParameter, row.kind != .deinitializer else { return false }
    guard !table.isRequirement(member), canUse(member) else { return false }
    // `private` hides a member from a protocol, but `fileprivate` need not.
    return row.access != .private || row.kind == .enumCase
  }

  private func members(named name: Name, in ancestry: Range<Int>, of owner: Int) -> [Int] {
    let entries = table.names.entries(named: name)
    var members: [Int] = []
    for index in ancestry where ancestors[index].owner >= 0 {
      for position in entries.positions(ownedBy: ancestors[index].owner) {
        let member = Int(entries[position].declaration)
        if mayBeWitness(member) { members.append(member) }
      }
    }
    // An operator at file scope meets a requirement for the type of its operands.
    table.forEachFileScopeDeclaration(in: entries, seenFrom: context.file) { id in
      guard table.rows[id].traits.contains(.isOperator), table.rows[id].kind == .function else { return }
      let takesType = signature(of: id).contains { position in
        let operand = parameters[position].type
        return operand.kind != .nominal || ancestry.contains { ancestors[$0].owner == operand.id }
      }
      if takesType { members.append(id) }
    }
    return members
  }

  private func mayMeet(_ requirement: Int, _ member: Int) -> Bool {
    let (wanted, offered) = (table.rows[requirement], table.rows[member])
    guard wanted.kind.isType == offered.kind.isType else { return false }
    if wanted.traits.contains(.isOperator) { return true }
    return wanted.isStatic == offered.isStatic && haveSameSignature(requirement, member, comparingTypes: false)
  }

  func requirementNames(of adopted: Int) -> [Name] {
    guard adopted >= table.systemEnd else { return table.system.requirements(of: adopted) ?? [] }
    return table.members(of: adopted).map { table.rows[$0].name }
  }

  // MARK: Supertypes

  /// What a type or extension lists after its colon, and all that those inherit from.
  private func listedAncestors(of body: Int) -> [Ancestor] {
    let mark = ancestorStack.count
    defer { ancestorStack.truncate(to: mark) }
    pushSupertypes(listedBy: body, from: mark)
    pushInheritedSupertypes(from: mark, skipping: 0)
    return Array(ancestorStack.view[mark...])
  }

  func supertypes(listedBy body: Int) -> [Supertype] {
    listedAncestors(of: body).map(supertype)
  }

  func supertypes(of type: Int) -> [Supertype] {
    let own = selfType(in: type)
    return ancestry(of: own).dropFirst().map { supertype(ancestors[$0]) }
  }

  private func supertype(_ ancestor: Ancestor) -> Supertype {
    guard ancestor.type.kind == .nominal else {
      return Supertype(name: ancestor.type.name, declaration: nil, kind: nil)
    }
    let row = table.rows[ancestor.owner]
    return Supertype(
      name: row.name, declaration: ancestor.owner >= table.systemEnd ? ancestor.owner : nil, kind: row.kind)
  }
}

extension SyntaxKind {
  fileprivate var isLiteral: Bool {
    switch self {
    case .stringLiteral, .integerLiteral, .floatLiteral, .booleanLiteral, .collectionLiteral, .nilLiteral: true
    default: false
    }
  }
}
