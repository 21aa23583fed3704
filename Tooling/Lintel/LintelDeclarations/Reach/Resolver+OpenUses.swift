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
  func markReached(_ id: Int) {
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
  static let mostComparedUses: Int = 256

  private func findRepresentative(of index: Int) {
    let query = openUses[index].query
    let end = reach.representatives.count
    for position in max(end &- Self.mostComparedUses, 0)..<end {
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
}
