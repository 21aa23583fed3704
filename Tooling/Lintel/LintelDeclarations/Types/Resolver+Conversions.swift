import LintelSyntax

extension Resolver {
  /// Whether a value may be passed where a type is asked for. It says no only where the compiler surely would.
  func mayConvert(_ given: InferredType, to wanted: InferredType) -> Bool {
    if wanted.kind == .function {
      return given.kind != .nominal || given.isMetatype || table.rows[given.id].kind == .protocol
    }
    guard wanted.kind == .nominal, !wanted.flags.contains(.isSelf) || given.kind != .name else { return true }
    let isProtocol = table.rows[wanted.id].kind == .protocol
    switch given.kind {
    case .name: return isProtocol || mayHaveStaticMember(wanted, named: given.name)
    case .function: return isProtocol || table.system.isKeyPath(wanted.id)
    case .foreign: return !isOwnConcreteType(wanted)
    case .nominal where given.isLiteral: return isProtocol || mayBeMadeByLiteral(wanted, like: given)
    case .nominal: return mayConvertNominal(given, to: wanted)
    default: return true
    }
  }

  private func mayConvertNominal(_ given: InferredType, to wanted: InferredType) -> Bool {
    if given.isMetatype != wanted.isMetatype, !given.flags.contains(.isSelf) { return false }
    if given.id == wanted.id || given.flags.contains(.isSelf) && table.rows[given.id].kind == .protocol { return true }
    for index in ancestry(of: given) where ancestors[index].owner == wanted.id { return true }
    guard wanted.id < table.systemEnd else {
      return table.rows[wanted.id].kind == .protocol && hiddenMembers(of: given).contains(.ofUnknownType)
    }
    let kind = table.rows[wanted.id].kind
    if kind == .protocol || table.system.isKeyPath(wanted.id) || wanted.id == table.system.anyHashable { return true }
    if kind == .class { return given.id < table.systemEnd || hiddenMembers(of: given).contains(.ofUnknownType) }
    return table.system.isFloatingPoint(given.id) && table.system.isFloatingPoint(wanted.id)
  }

  private func mayHaveStaticMember(_ type: InferredType, named name: Name) -> Bool {
    guard isOwnConcreteType(type), !type.isOptional, name != table.system.names.initializer else { return true }
    let entries = table.names.entries(named: name)
    for index in ancestry(of: type) where ancestors[index].owner >= 0 {
      if !entries.positions(ownedBy: ancestors[index].owner).isEmpty { return true }
    }
    let hidden = hiddenMembers(of: type)
    return hidden.mayHaveAnyName || (!hidden.isEmpty && table.system.isSynthesized(name))
  }

  private func mayBeMadeByLiteral(_ wanted: InferredType, like literal: InferredType) -> Bool {
    let system = table.system
    if wanted.id == literal.id { return true }
    let isPlain = wanted.id == system.string || wanted.id == system.int || wanted.id == system.bool
    if isPlain || (system.isFloatingPoint(wanted.id) && literal.id != system.int && literal.id != system.double) {
      return hasRetroactiveConformance(wanted.id)
    }
    guard wanted.id >= table.systemEnd else { return true }
    for index in ancestry(of: wanted) {
      let ancestor = ancestors[index]
      if ancestor.type.kind != .nominal || ancestor.owner == system.expressibleByLiteral { return true }
    }
    return false
  }

  /// Whether the repository lets another kind of literal make a type of the system.
  private func hasRetroactiveConformance(_ type: Int) -> Bool {
    for index in ancestry(of: InferredType(.nominal, id: type)) {
      let ancestor = ancestors[index]
      if ancestor.owner == table.system.expressibleByLiteral, ancestor.conformance >= 0 { return true }
    }
    return false
  }
}
