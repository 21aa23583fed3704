import LintelSyntax

/// What a member is used on.
enum MemberReceiver: UInt8 {
  case value, type, any
}

// Names after a dot.
extension Resolver {
  /// Looks a member up on a type, records what it means, and returns its type.
  func member(at node: Int, of base: InferredType, usage: NameUsage, position: inout Int) -> InferredType {
    lastTypeDeclaration = -1
    var name = nodes[node].name
    if name == table.system.names.selfValue { return base }
    if name == table.system.names.initializer {
      return initializer(at: node, of: base, usage: usage, position: &position)
    }
    let isStorage =
      nodes[node].size > 1 && nodes[node &+ 1].kind == .backedName && table.names.entries(named: name).isEmpty
    if isStorage { name = nodes[node &+ 1].name }
    let type = member(named: name, at: node, of: base, usage: usage, position: &position)
    return isStorage ? .unknown : type
  }

  func member(
    named name: Name, at node: Int, of base: InferredType, usage: NameUsage, position: inout Int
  ) -> InferredType {
    let entries = table.names.entries(named: name)
    let mark = candidates.count
    let isImplicit = nodes[node].kind == .implicitMember
    let receiver: MemberReceiver = base.isMetatype ? .type : base.kind == .unknown && !isImplicit ? .any : .value
    if base.kind == .module { return qualifiedName(at: node, in: base.id, usage: usage, position: &position) }
    if base.kind == .tuple, let element = element(labelled: name, of: base) { return element }

    var owner = base
    if base.isOptional, entries.hasMembers, !isImplicit, !entries.positions(ownedBy: table.system.optional).isEmpty {
      owner = makeType(table.system.optional, of: base.unwrapped.instance)
      _ = collectMembers(entries, of: owner, usage: usage, receiver: receiver, from: mark)
    }
    var hidden = HiddenMembers.ofSystemType
    if !hasMatch(from: mark) {
      owner = base.unwrapped
      hidden = collectMembers(entries, of: owner, usage: usage, receiver: receiver, from: mark)
    }
    if !hasMatch(from: mark), isImplicit, base.isOptional {
      owner = makeType(table.system.optional, of: base.unwrapped.instance)
      _ = collectMembers(entries, of: owner, usage: usage, receiver: receiver, from: mark)
    }
    guard hasMatch(from: mark) else {
      discardAsPossible(from: mark, at: nodes[node].start)
      let query = OpenQuery(name: name, usage: usage, receiver: receiver)
      return missingMember(query, at: node, of: base.unwrapped, hidden: hidden, position: &position)
    }
    let isDoubtful = isDoubtful(from: mark, name: name, usage: usage, on: owner, hidden: hidden)
    return use(candidatesFrom: mark, at: node, on: owner, usage: usage, isDoubtful: isDoubtful, position: &position)
  }

  private func element(labelled label: Name, of tuple: InferredType) -> InferredType? {
    for index in stride(from: 0, to: tuple.count, by: 2) where argument(index, of: tuple).name == label {
      return argument(index + 1, of: tuple)
    }
    return nil
  }

  /// `Cards.Card`, where the name before the dot is a module.
  private func qualifiedName(at node: Int, in unit: Int, usage: NameUsage, position: inout Int) -> InferredType {
    let mark = candidates.count
    let entries = table.names.entries(named: nodes[node].name)
    table.forEachDeclaration(in: entries, qualifiedBy: unit, seenFrom: context.file) { id in
      consider(Candidate(declaration: id, fit: fit(of: id, for: usage)), from: mark)
    }
    guard candidates.count > mark else { return nodes[node].flag ? outsideType(at: node, inModule: true) : .unknown }
    if context.records { qualifiers.append((nodes[node &- 1].offset, nodes[node].offset)) }
    return use(candidatesFrom: mark, at: node, on: .unknown, usage: usage, isDoubtful: false, position: &position)
  }

  private func outsideType(at node: Int, inModule: Bool) -> InferredType {
    guard inModule, let known = table.system.type(named: nodes[node].name) else {
      return InferredType(kind: .outside, name: nodes[node].name).metatype
    }
    return declaredType(of: known).metatype
  }

  // MARK: Members that are declared

  /// Adds the members of a type and of its ancestors to the candidates. Returns what other members it may have.
  func collectMembers(
    _ entries: NameIndex.Entries, of base: InferredType, usage: NameUsage, receiver: MemberReceiver, from mark: Int
  ) -> HiddenMembers {
    if base.kind == .composition {
      var hidden: HiddenMembers = []
      for index in 0..<base.count {
        hidden.formUnion(
          collectMembers(entries, of: argument(index, of: base), usage: usage, receiver: receiver, from: mark))
      }
      return hidden
    }
    let ancestry = ancestry(of: base)
    var hidden: HiddenMembers = ancestry.isEmpty ? .ofUnknownType : []
    let memberName = entries.hasMembers ? table.rows[Int(entries[0].declaration)].name : .absent
    for index in ancestry {
      let ancestor = ancestors[index]
      hidden.formUnion(hiddenMembers(of: ancestor))
      guard ancestor.mayHaveMember(named: memberName) else { continue }
      collectMembers(
        entries, of: ancestor, level: index &- ancestry.lowerBound, usage: usage, receiver: receiver, from: mark)
    }
    guard base.kind == .placeholder || base.flags.contains(.isSelf) else { return hidden }
    // A `where` clause around the code may say more about a placeholder.
    let first = ancestorStack.count
    let name = base.kind == .placeholder ? table.rows[base.id].name : table.system.names.selfType
    var scope = context.declaration
    while scope >= 0 {
      if table.rows[scope].traits.contains(.hasWhereClause), enterConstraints(of: scope) {
        pushConstraints(on: name, in: scope, from: first)
        leaveConstraints()
      }
      scope = Int(table.rows[scope].parent)
    }
    guard ancestorStack.count > first else { return hidden }
    pushInheritedSupertypes(from: first, skipping: 0)
    for index in first..<ancestorStack.count {
      let ancestor = ancestorStack[index]
      hidden.formUnion(hiddenMembers(of: ancestor))
      collectMembers(
        entries, of: ancestor, level: ancestry.count &+ index &- first, usage: usage, receiver: receiver, from: mark)
    }
    ancestorStack.truncate(to: first)
    return hidden
  }

  /// The names in a `where` clause are looked up without it, since they would otherwise need themselves.
  private func enterConstraints(of declaration: Int) -> Bool {
    defer { isReadingConstraints = true }
    return !isReadingConstraints
  }

  private func leaveConstraints() { isReadingConstraints = false }

  @inline(__always)
  private func collectMembers(
    _ entries: NameIndex.Entries, of ancestor: Ancestor, level: Int, usage: NameUsage, receiver: MemberReceiver,
    from mark: Int
  ) {
    guard ancestor.owner >= 0, entries.hasMembers else { return }
    for position in entries.positions(ownedBy: ancestor.owner) {
      let id = Int(entries[position].declaration)
      guard canUse(id), ancestor.conformance < 0 || isLoaded(ancestor.conformance) else { continue }
      // The generic parameters of a superclass cannot be named in a subclass.
      if level > 0, table.rows[id].kind == .genericParameter { continue }
      if isStaticFunction(id, namedOn: receiver, usage: usage) { continue }
      let fit = fit(ofMember: id, for: usage, on: receiver)
      consider(Candidate(declaration: id, fit: fit, level: level, conformance: ancestor.conformance), from: mark)
    }
  }

  @inline(__always)
  func fit(ofMember id: Int, for usage: NameUsage, on receiver: MemberReceiver) -> Candidate.Fit {
    let fit = fit(of: id, for: usage)
    guard receiver != .any, table.rows[id].isStatic != (receiver == .type) else {
      // With no receiver written, a static member and a value's member of one name are told apart by where the code is.
      let isOtherSort = receiver == .any && fit == .good && !table.rows[id].kind.isType
      return isOtherSort && table.rows[id].isStatic != isInStaticCode ? .fair : fit
    }
    // `Card.number` names the member of a value in a selector or a key path.
    return min(fit, .fair)
  }

  /// Whether it is a static function whose name stands after a value with no arguments, and so means something else.
  @inline(__always)
  private func isStaticFunction(_ id: Int, namedOn receiver: MemberReceiver, usage: NameUsage) -> Bool {
    receiver == .value && usage == .value && table.rows[id].kind == .function && table.rows[id].isStatic
  }

  /// Whether `self` is a type in the code that is being read.
  var isInStaticCode: Bool {
    var member = context.declaration
    while member > 0, !table.rows[member].kind.hasMembers, table.rows[member].parent >= 0 {
      let parent = Int(table.rows[member].parent)
      if table.rows[parent].kind.hasMembers { return table.rows[member].traits.contains(.isStatic) }
      member = parent
    }
    return false
  }

  @inline(__always)
  private func hiddenMembers(of ancestor: Ancestor) -> HiddenMembers {
    switch ancestor.type.kind {
    case .nominal where ancestor.owner >= table.systemEnd: return []
    case .nominal: return table.rows[ancestor.owner].kind == .protocol ? .ofSystemProtocol : .ofSystemType
    default: return .ofUnknownType
    }
  }

  func hiddenMembers(of type: InferredType) -> HiddenMembers {
    let ancestry = ancestry(of: type)
    var hidden: HiddenMembers = ancestry.isEmpty ? .ofUnknownType : []
    for index in ancestry { hidden.formUnion(hiddenMembers(of: ancestors[index])) }
    return hidden
  }

  /// Whether a member that was found may be an overload of one of the SDK's, or be hidden by one.
  @inline(__always)
  func isDoubtful(from mark: Int, name: Name, usage: NameUsage, on base: InferredType, hidden: HiddenMembers) -> Bool {
    var first = mark
    while first &+ 1 < candidates.count, candidates[first].declaration < table.systemEnd { first &+= 1 }
    let best = candidates[first]
    let row = table.rows[best.declaration]
    guard !hidden.isEmpty, best.declaration >= table.systemEnd, !row.kind.isType else { return false }
    let owner = table.owner(ofMember: best.declaration)
    guard owner >= 0 else { return false }
    if table.isOutside(owner: owner) {
      // A property of the module hides the SDK's property of the same type.
      if row.kind == .property, best.level == 0, best.fit == .good, !isConstrained(best.declaration) { return false }
    } else if best.fit == .good || !hidden.mayHaveAnyName {
      return false
    }
    return isCommon(name, usage: usage)
  }

  // MARK: Members that are not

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

  private func missingMember(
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

extension Candidate.Fit: Comparable {
  static func < (left: Candidate.Fit, right: Candidate.Fit) -> Bool { left.rawValue < right.rawValue }
}
