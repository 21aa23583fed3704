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

  func outsideType(at node: Int, inModule: Bool) -> InferredType {
    guard inModule, let known = table.system.type(named: nodes[node].name) else {
      return InferredType(kind: .outside, name: nodes[node].name).metatype
    }
    return declaredType(of: known).metatype
  }
}
