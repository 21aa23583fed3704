import LintelSyntax

// The members that an open use may mean, and whether one of them is sure.
extension Resolver {
  /// Answers a use with what needs no type of the repository: members of outside types, and operators at file scope.
  func answerWithoutTypes(_ use: Int) {
    let query = openUses[use].query
    for entry in table.outsideMembers.entries(named: query.name) { offer(Int(entry.declaration), to: use) }
    guard let operands = query.operands else { return }
    let entries = table.names.entries(named: query.name)
    table.forEachFileScopeDeclaration(in: entries, seenFrom: context.file) { id in
      if ownTypes(takenBy: id) == (-1, -1) || hasKnownType(operands) { offer(id, to: use) }
    }
    // In `5 * .minute`, only the operator tells the type.
    let isEquality = table.system.precedence(of: query.name) == .comparison
    guard !isEquality, operands.left.kind == .name || operands.right?.kind == .name else { return }
    for entry in entries where entry.owner >= 0 || table.rows[Int(entry.declaration)].kind == .function {
      offer(Int(entry.declaration), to: use)
    }
  }

  private func hasKnownType(_ operands: OpenQuery.Operands) -> Bool {
    isOwnConcreteType(operands.left) || operands.right.map(isOwnConcreteType) == true
  }

  /// The types of the repository that the first and the last parameter of an operator have, or -1.
  private func ownTypes(takenBy function: Int) -> (Int, Int) {
    let signature = signature(of: function)
    guard let first = signature.first, let last = signature.last else { return (-1, -1) }
    let (left, right) = (parameters[first].type, parameters[last].type)
    let isOwn = (
      left.kind == .nominal && left.id >= table.systemEnd, right.kind == .nominal && right.id >= table.systemEnd
    )
    return (isOwn.0 ? left.id : -1, isOwn.1 ? right.id : -1)
  }

  func answer(_ use: Int, withTypes positions: Range<Int>) {
    guard !positions.isEmpty else { return }
    let query = openUses[use].query
    let entries = table.names.entries(named: query.name)
    if let operands = query.operands {
      if isForeign(operands.left), operands.right.map(isForeign) ?? true, !operands.left.isLiteral { return }
      table.forEachFileScopeDeclaration(in: entries, seenFrom: context.file) { id in
        let (left, right) = ownTypes(takenBy: id)
        if (left >= 0 && reach.contains(left)) || (right >= 0 && reach.contains(right)) { offer(id, to: use) }
      }
    }
    let isInitializer = query.name == table.system.names.initializer
    guard isInitializer || entries.count > positions.count &* 4 else {
      for entry in entries where entry.owner >= table.systemEnd && entry.owner < table.rows.count {
        if reach.contains(Int(entry.owner)), table.rows[Int(entry.owner)].kind.hasMembers {
          offer(Int(entry.declaration), to: use)
        }
      }
      return
    }
    for position in positions {
      let type = Int(reach.types[position])
      for entry in entries.positions(ownedBy: type) { offer(Int(entries[entry].declaration), to: use) }
      if isInitializer, hasImplicitInitializer(type) { offer(type, to: use) }
    }
  }

  /// Takes a declaration as an answer to a use, if it suits the way that the use is written.
  private func offer(_ id: Int, to use: Int) {
    let query = openUses[use].query
    let row = table.rows[id]
    guard row.kind != .genericParameter, canUse(id) else { return }
    var isConfirmed = false
    if let operands = query.operands {
      guard row.kind == .operator || mayApply(id, to: operands, isConfirmed: &isConfirmed) else { return }
    } else if query.isDynamicMember {
      guard isDynamicMemberSubscript(id), mayForwardOpenUse(id) else { return }
    } else if row.name != query.name {
      guard query.usage.call.map({ accepts(call: $0, signature: signature(of: id)) }) ?? true else { return }
    } else {
      guard query.receiver != .type || row.isStatic, query.receiver != .value || !row.isStatic else { return }
      guard fit(of: id, for: query.usage) >= .fair else { return }
      if let call = query.usage.call, row.kind == .function || row.kind == .initializer {
        guard acceptsForms(of: call, signature: signature(of: id)) else { return }
      }
    }
    var earlier = openUses[use].lastAnswer
    for _ in 0..<Self.mostComparedUses where earlier >= 0 {
      if reach.answers[earlier].declaration == id { return }
      earlier = reach.answers[earlier].previous
    }
    reach.answers.append((id, openUses[use].lastAnswer, isConfirmed))
    openUses[use].lastAnswer = reach.answers.count &- 1
    markReached(id)
  }

  /// A subscript that lets an outside type forward to a struct of the repository serves only the members of that struct.
  private func mayForwardOpenUse(_ dynamicSubscript: Int) -> Bool {
    guard table.isOutside(owner: table.owner(ofMember: dynamicSubscript)) else { return true }
    let path = parameters[signature(of: dynamicSubscript).lowerBound].type
    guard path.kind == .nominal, table.system.isKeyPath(path.id) else { return true }
    let root = argument(0, of: path)
    guard isOwnConcreteType(root), table.rows[root.id].kind == .struct else { return true }
    let owners = ancestry(of: root).map { ancestors[$0].owner }.filter { $0 >= table.systemEnd }
    return (0..<openUses.count).contains { use in
      let entries = table.names.entries(named: openUses[use].query.name)
      return !openUses[use].query.isDynamicMember && owners.contains { !entries.positions(ownedBy: $0).isEmpty }
    }
  }

  func mayApply(_ function: Int, to operands: OpenQuery.Operands, isConfirmed: inout Bool) -> Bool {
    guard operands.isApplied else { return true }
    let signature = signature(of: function)
    guard signature.count == (operands.right == nil ? 1 : 2) else { return false }
    for (position, given) in zip(signature, [operands.left, operands.right ?? .unknown]) {
      var wanted = parameters[position].type
      let owner = table.owner(ofMember: function)
      let isConcreteSelf =
        wanted.flags.contains(.isSelf) && owner >= 0 && owner < table.rows.count && table.rows[owner].kind != .protocol
      if isConcreteSelf { wanted = wanted.removing(.isSelf) }
      guard mayConvert(given.removing(.isSelf), to: wanted) else { return false }
      if isOwnConcreteType(wanted), given.isNominal(wanted.id) { isConfirmed = true }
    }
    // Optionals are compared by the standard library's operator.
    if operands.left.isOptional || operands.right?.isOptional == true { isConfirmed = false }
    return true
  }

  func mayBecomeSure(_ use: OpenUse) -> Bool {
    guard use.edge.isSure else { return false }
    guard let operands = use.query.operands else { return !isCommon(use.query.name, usage: use.query.usage) }
    return !table.system.isCommon(use.query.name) || hasKnownType(operands)
  }

  /// An open use is sure if the SDK has no such member, and its answers are overloads in one type and file.
  func recordAnswers(to use: OpenUse) {
    let last = openUses[use.representative].lastAnswer
    guard last >= 0 else { return }
    var isSure = mayBecomeSure(use)
    var sure = -1
    var answer = last
    while answer >= 0, isSure {
      let (id, previous, isConfirmed) = reach.answers[answer]
      answer = previous
      guard table.rows[id].kind != .operator else { continue }
      if use.query.operands != nil, table.system.isCommon(use.query.name), !isConfirmed { isSure = false }
      if use.query.isOnOutsideType, !table.isOutside(owner: table.owner(ofMember: id)) { isSure = false }
      if use.query.receiver == .type, isPlainWordOfUnknownType(id) { isSure = false }
      if sure >= 0, !isOverload(id, of: sure) { isSure = false }
      sure = sure < 0 ? id : min(sure, id)
    }
    answer = last
    while answer >= 0 {
      let (id, previous, _) = reach.answers[answer]
      answer = previous
      let isImplicit = table.rows[id].name != use.query.name
      let isSureEdge = (isSure && id == sure) || (use.edge.isSure && table.rows[id].kind == .operator)
      guard isSureEdge || wantsPossibleEdges else { continue }
      edges.append(
        DeclarationEdge(
          start: use.edge.start,
          sourceID: use.edge.sourceID,
          targetID: Int32(truncatingIfNeeded: id),
          certainty: isSureEdge ? .sure : .possible,
          role: isImplicit ? .implicitInitializer : use.edge.role,
          region: use.edge.region,
          mayWrite: use.edge.mayWrite))
    }
  }

  /// Whether it is a static member such as `UTType.m4a`, whose one word many other types of the SDK may have too.
  private func isPlainWordOfUnknownType(_ member: Int) -> Bool {
    guard table.owner(ofMember: member) >= table.rows.count, table.rows[member].kind == .property else { return false }
    let tree = table.files[Int(table.rows[member].file)].tree.takeUnretainedValue()
    return !tree.spelling(at: Int(syntax(of: member).nameStart)).contains(where: \.isUppercase)
  }

  private func isOverload(_ first: Int, of second: Int) -> Bool {
    table.rows[first].file == table.rows[second].file && table.owner(ofMember: first) == table.owner(ofMember: second)
  }
}
