import LintelSyntax

// Extensions that apply only to some generic arguments, such as `extension Array where Element == Card`.
extension Resolver {
  /// Drops the members of extensions whose generic arguments the base surely lacks. It leaves at least one candidate.
  func dropUnmetConstraints(from mark: Int, on base: InferredType) {
    guard base.count > 0, base.kind == .nominal || base.kind == .outside else { return }
    let isKept = (mark..<candidates.count).map { mayApply(extensionOf: candidates[$0], to: base) }
    guard isKept.contains(true) else { return }
    keepCandidates(from: mark) { isKept[$0 - mark] }
  }

  private func mayApply(extensionOf candidate: Candidate, to base: InferredType) -> Bool {
    let body = Int(table.rows[candidate.declaration].parent)
    guard candidate.level == 0, body >= table.systemEnd, table.rows[body].kind == .extension else { return true }
    let outer = switchContext(to: body)
    defer { restore(outer) }
    context.headerOf = body
    for child in nodes.children(of: Int(table.rows[body].node)) {
      if nodes[child].kind == .annotation, !mayMatch(base, extended: type(inside: child)) { return false }
      if nodes[child].kind == .genericRequirement, !mayMeet(base, requirementAt: child) { return false }
    }
    return true
  }

  /// The extended type has arguments in `extension [Card]`, and where it is an alias.
  private func mayMatch(_ base: InferredType, extended: InferredType) -> Bool {
    guard extended.name == base.name, extended.count == base.count else { return true }
    return (0..<base.count).allSatisfy { mayBe(argument($0, of: base), argument($0, of: extended)) }
  }

  private func mayMeet(_ base: InferredType, requirementAt node: Int) -> Bool {
    let subject = node + 1
    guard base.kind == .nominal, nodes[node].size > 2, nodes[subject].size == 1 else { return true }
    let parameters = table.members(of: base.id).filter { table.rows[$0].kind == .genericParameter }
    guard let position = parameters.firstIndex(where: { table.rows[$0].name == nodes[subject].name }) else {
      return true
    }
    return mayBe(argument(position, of: base), type(at: subject + 1))
  }

  private func mayBe(_ given: InferredType, _ wanted: InferredType) -> Bool {
    guard isOwnConcreteType(given), isOwnConcreteType(wanted), !given.isAbstract else { return true }
    return mayConvert(given, to: wanted)
  }
}
