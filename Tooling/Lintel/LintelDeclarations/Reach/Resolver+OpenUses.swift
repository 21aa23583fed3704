import LintelSyntax

// A value can only have a type that the file reaches: one that it names, or that the signature of something it uses
// names. So an open use may mean the members of those types, and the members that extensions add to outside types.
extension Resolver {
  @inline(__always)
  func recordOpen(_ query: OpenQuery, at offset: UInt32, mayBeSure: Bool, as role: DeclarationEdge.Role = .name) {
    guard context.records else { return }
    let entries = table.names.entries(named: query.name)
    guard query.operands != nil || entries.hasMembers else { return }
    let isSubscript = query.name == table.system.names.subscripting && role == .name
    let edge = DeclarationEdge(
      start: offset,
      sourceID: Int32(truncatingIfNeeded: context.declaration),
      targetID: -1,
      certainty: mayBeSure && !isPartial ? .sure : .possible,
      role: isSubscript ? .call : role,
      region: context.region,
      mayWrite: context.mayWrite)
    openUses.append(OpenUse(query: query, edge: edge))
    if query.operands == nil { noteOpenName(query.name) }
  }

  @inline(__always)
  func noteOpenName(_ name: Name) {
    guard wantsPossibleEdges, context.records, table.names.entries(named: name).hasMembers else { return }
    openNames.append(FileEdges.OpenName(name: name, source: context.declaration))
  }

  /// Only the first use of each sort in a file is recorded.
  @inline(__always)
  func noteImplicitUse(_ use: ImplicitUse, at offset: UInt32) {
    guard context.records, reach.implicitUses &>> use.rawValue & 1 == 0 else { return }
    reach.implicitUses |= 1 &<< use.rawValue
    recordImplicitUse(use, at: offset)
  }

  private func recordImplicitUse(_ use: ImplicitUse, at offset: UInt32) {
    let names = table.system.names
    let called: [Name] =
      switch use {
      case .call: [names.callAsFunction, names.dynamicallyCall]
      case .dynamicMember: [names.subscripting]
      case .iteration: [names.makeIterator, names.makeAsyncIterator, names.next]
      case .patternMatch: [names.patternMatch]
      }
    for name in called where !table.names.entries(named: name).isEmpty {
      var query = OpenQuery(name: name, usage: .unknown, receiver: .any, isDynamicMember: use == .dynamicMember)
      if use == .patternMatch { query.operands = OpenQuery.Operands(left: .unknown, right: .unknown, isApplied: true) }
      recordOpen(query, at: offset, mayBeSure: false, as: .language)
    }
  }

  // MARK: Settling

  /// Finds what the file reaches, and records an edge for each member that an open use may mean.
  func settleOpenUses(ofFile file: Int) {
    defer { reach.implicitUses = 0 }
    reach.reset()
    let useCount = openUses.count
    guard wantsPossibleEdges || (0..<useCount).contains(where: { mayBecomeSure(openUses[$0]) }) else { return }
    for index in 0..<useCount { findRepresentative(of: index) }
    for index in 0..<edges.count { markReached(edges[index].target) }
    let first = table.files[file].firstDeclaration
    for id in first..<first &+ table.files[file].declarations.count where table.rows[id].kind.hasMembers {
      let owner = Int(table.rows[id].owner)
      if owner >= 0, !table.isOutside(owner: owner) { markReached(owner) }
    }
    search()
    for index in 0..<useCount { recordAnswers(to: openUses[index]) }
  }

  /// Follows signatures and answers uses in turn, since each can give the other more to do.
  private func search() {
    var followed = 0
    var askedTypes = 0
    var askedUses = 0
    while followed < reach.reached.count || askedUses < reach.representatives.count {
      while followed < reach.reached.count {
        follow(Int(reach.reached[followed]))
        followed &+= 1
      }
      let (typeCount, useCount) = (reach.types.count, reach.representatives.count)
      for position in 0..<useCount {
        let use = reach.representatives[position]
        if position >= askedUses { answerWithoutTypes(use) }
        answer(use, withTypes: (position >= askedUses ? 0 : askedTypes)..<typeCount)
      }
      (askedTypes, askedUses) = (typeCount, useCount)
    }
  }

  @inline(__always)
  private func markReached(_ id: Int) {
    guard id >= table.systemEnd, !reach.contains(id) else { return }
    reach.marks[id] = reach.search
    reach.reached.append(Int32(truncatingIfNeeded: id))
    if table.rows[id].owner == id { reach.types.append(Int32(truncatingIfNeeded: id)) }
  }

  @inline(__always)
  private func follow(_ id: Int) {
    for index in exposures(of: id) {
      let exposure = reach.exposures[index]
      if exposure.declaration >= 0 {
        markReached(Int(exposure.declaration))
      } else {
        let query = OpenQuery(name: exposure.name, usage: .unknown, receiver: .any)
        let edge = DeclarationEdge(
          start: 0, sourceID: -1, targetID: -1, certainty: .possible, role: .name, region: .body, mayWrite: false)
        openUses.append(OpenUse(query: query, edge: edge))
        findRepresentative(of: openUses.count &- 1)
      }
    }
  }

  /// The most representatives that a use is compared with. It keeps the time linear in generated code.
  private static let mostCompared: Int = 256

  private func findRepresentative(of index: Int) {
    let query = openUses[index].query
    let end = reach.representatives.count
    for position in max(end &- Self.mostCompared, 0)..<end {
      let other = reach.representatives[position]
      guard openUses[other].query.name == query.name, asksSame(openUses[other].query, query) else { continue }
      openUses[index].representative = other
      return
    }
    openUses[index].representative = index
    reach.representatives.append(index)
  }

  private func asksSame(_ first: OpenQuery, _ second: OpenQuery) -> Bool {
    guard first.receiver == second.receiver, first.isDynamicMember == second.isDynamicMember else { return false }
    if let one = first.operands, let other = second.operands {
      guard one.isApplied == other.isApplied, (one.right == nil) == (other.right == nil) else { return false }
      return isSame(one.left, other.left) && isSame(one.right ?? .unknown, other.right ?? .unknown)
    }
    guard let one = first.usage.call, let other = second.usage.call else {
      return first.usage == second.usage && first.operands == nil && second.operands == nil
    }
    return nodes.children(of: one).elementsEqual(nodes.children(of: other)) {
      guard nodes[$0].name == nodes[$1].name, nodes[$0].kind == nodes[$1].kind else { return false }
      return isSame(hint(ofArgumentAt: $0) ?? .unknown, hint(ofArgumentAt: $1) ?? .unknown)
    }
  }

  // MARK: Answers

  /// Answers a use with what needs no type of the repository: members of outside types, and operators at file scope.
  private func answerWithoutTypes(_ use: Int) {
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

  private func answer(_ use: Int, withTypes positions: Range<Int>) {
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
      guard isDynamicMemberSubscript(id) else { return }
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
    for _ in 0..<Self.mostCompared where earlier >= 0 {
      if reach.answers[earlier].declaration == id { return }
      earlier = reach.answers[earlier].previous
    }
    reach.answers.append((id, openUses[use].lastAnswer, isConfirmed))
    openUses[use].lastAnswer = reach.answers.count &- 1
    markReached(id)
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

  private func mayBecomeSure(_ use: OpenUse) -> Bool {
    guard use.edge.isSure else { return false }
    guard let operands = use.query.operands else { return !isCommon(use.query.name, usage: use.query.usage) }
    return !table.system.isCommon(use.query.name) || hasKnownType(operands)
  }

  /// An open use is sure if the SDK has no such member, and its answers are overloads in one type and file.
  private func recordAnswers(to use: OpenUse) {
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
