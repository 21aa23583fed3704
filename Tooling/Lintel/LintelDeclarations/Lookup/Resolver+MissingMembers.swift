import LintelSyntax

// Members that the receiver's type does not declare: those of the SDK, of a macro, or of `@dynamicMemberLookup`.
extension Resolver {
  /// Whether the members that the SDK gives this type are made of no type of the repository.
  func hasForeignMembers(_ base: InferredType, hidden: HiddenMembers) -> Bool {
    if base.kind == .foreign { return true }
    guard base.kind == .nominal, hidden.contains(.ofSystemType) else { return false }
    if base.id < table.systemEnd { return !table.rows[base.id].traits.contains(.hasGenericParameters) }
    for index in ancestry(of: base) {
      let ancestor = ancestors[index]
      if ancestor.owner >= 0, ancestor.owner < table.systemEnd, ancestor.type.count > 0 { return false }
    }
    return !hidden.contains(.ofUnknownType) && !base.isMetatype
  }

  func missingMember(
    _ query: OpenQuery, at node: Int, of base: InferredType, hidden: HiddenMembers, position: inout Int
  ) -> InferredType {
    var query = query
    query.isOnOutsideType = base.kind == .outside && base.count == 0
    let usage = query.usage
    let isTypeName = usage.wantsType || (nodes[node].flag && base.isMetatype)
    if isTypeName, base.kind == .outside, table.system.isModule(base.name) {
      return outsideType(at: node, inModule: true)
    }
    if !base.isMetatype, nodes[node].kind != .subscriptCall,
      let forwarded = dynamicMember(at: node, of: base, usage: usage, position: &position)
    {
      return forwarded
    }
    if isTypeName, base.kind == .placeholder, let dependent = dependentType(named: query.name, of: base) {
      recordOpen(query, at: nodes[node].start, mayBeSure: true)
      return dependent.metatype
    }
    if wantsPossibleEdges { recordObjectiveCMembers(named: query.name, sentTo: base, at: nodes[node].start) }
    let hasForeignMembers = hasForeignMembers(base, hidden: hidden)
    guard hasForeignMembers, !base.isLiteral else {
      // Where the type is known and lacks the member, the inference has gone wrong, or a macro declares the member.
      let isKnown = base.kind == .nominal && !hidden.contains(.ofUnknownType) && !base.isLiteral
      let isSystemMember = isKnown && !hidden.isEmpty && table.system.isCommon(query.name)
      if !isSystemMember {
        recordOpen(query, at: nodes[node].start, mayBeSure: !isTypeName && (!isKnown || !hidden.isEmpty))
      }
      if isSystemMember { noteOpenName(query.name) }
      if !isKnown { noteImplicitUse(.dynamicMember, at: nodes[node].start) }
      if let subscription = subscription(madeBy: query, position: &position) { return subscription }
      guard isTypeName else { return .unknown }
      return base.kind == .outside || isKnown ? outsideType(at: node, inModule: false) : InferredType.unknown.metatype
    }
    noteOpenName(query.name)
    let mark = candidates.count
    collectOutsideMembers(
      named: query.name, of: base, hidden: hidden, usage: usage, receiver: query.receiver, from: mark)
    if hasMatch(from: mark) {
      let isDoubtful = isTypeName || isCommon(query.name, usage: usage)
      return use(
        candidatesFrom: mark, at: node, on: .unknown, usage: usage, isDoubtful: isDoubtful, position: &position)
    }
    candidates.truncate(to: mark)
    if isTypeName { return outsideType(at: node, inModule: false) }
    guard let call = usage.call else { return .foreign }
    position = nodes.end(of: call)
    // A generic method may return what it is given, and a method of a superclass may return `Self`.
    return walkArguments(of: call) && !isOwnConcreteType(base) ? .foreign : .unknown
  }

  /// Combine's `sink` ends chains whose types are seldom known. It is the one meant, unless the repository has another.
  private func subscription(madeBy query: OpenQuery, position: inout Int) -> InferredType? {
    let names = table.system.names
    guard query.name == names.sink, let call = query.usage.call else { return nil }
    guard table.names.entries(named: names.sink).allSatisfy({ $0.declaration < table.systemEnd }) else { return nil }
    position = nodes.end(of: call)
    walkArguments(of: call)
    return table.system.type(named: names.anyCancellable).map { InferredType(.nominal, id: $0) }
  }

  /// Adds the members of extensions that the type may get from an ancestor which lintel does not know about.
  func collectOutsideMembers(
    named name: Name, of base: InferredType, hidden: HiddenMembers, usage: NameUsage, receiver: MemberReceiver,
    from mark: Int
  ) {
    guard hidden.mayHaveAnyName else { return }
    let isKnown = !hidden.contains(.ofUnknownType)
    for entry in table.outsideMembers.entries(named: name) {
      let owner = Int(entry.owner)
      let id = Int(entry.declaration)
      // An unknown type may be a protocol, and so be an ancestor of anything.
      if owner < table.rows.count, owner != table.system.optional {
        let kind = table.rows[owner].kind
        if isKnown, kind != .protocol || owner >= table.systemEnd { continue }
        // SwiftUI's views are never classes.
        if isKnown, table.rows[owner].name == "View", base.kind == .nominal, table.rows[base.id].kind == .class {
          continue
        }
        if isOwnConcreteType(base), kind == .struct || kind == .enum { continue }
      }
      guard canUse(id) else { continue }
      consider(Candidate(declaration: id, fit: fit(ofMember: id, for: usage, on: receiver), level: 1), from: mark)
    }
  }

  /// The member that a type with `@dynamicMemberLookup` forwards. Nil if it is no such type.
  private func dynamicMember(
    at node: Int, of base: InferredType, usage: NameUsage, position: inout Int
  ) -> InferredType? {
    guard base.kind == .nominal else { return nil }
    let entries = table.names.entries(named: table.system.names.subscripting)
    var found: Int?
    var count = 0
    for index in ancestry(of: base) where ancestors[index].owner >= 0 {
      for entry in entries.positions(ownedBy: ancestors[index].owner) {
        let id = Int(entries[entry].declaration)
        guard isDynamicMemberSubscript(id), canUse(id) else { continue }
        record(id, at: nodes[node].start, .possible, as: .language)
        found = id
        count += 1
      }
    }
    guard let found, enter() else { return nil }
    defer { leave() }
    let path = parameters[signature(of: found).lowerBound].type
    let isKeyPath = count == 1 && path.kind == .nominal && table.system.isKeyPath(path.id)
    var root = isKeyPath ? specialize(argument(0, of: path), on: base) : .unknown
    if root.isNominal(base.id) { root = .unknown }
    let value = member(at: node, of: root, usage: usage, position: &position)
    guard isKeyPath, usage.call == nil else { return .unknown }
    let firstBinding = bindings.count
    defer { bindings.truncate(to: firstBinding) }
    bind(argument(1, of: path), to: value, from: firstBinding)
    return specialize(declaredType(of: found), for: Substitution(base: base, firstBinding: firstBinding))
  }

  func isDynamicMemberSubscript(_ id: Int) -> Bool {
    let signature = signature(of: id)
    return signature.count == 1 && parameters[signature.lowerBound].label == table.system.names.dynamicMember
  }
}
