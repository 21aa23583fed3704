import LintelSyntax

/// A declaration or a use of a name, in the words of the oracle.
struct OracleFact {
  let offset: Int
  let kind: String
  var traits: [String] = []
}

extension SyntaxTree {
  private static let observers: NameSet = ["willSet", "didSet"]
  /// SwiftParser does not take these for names.
  private static let keywords: NameSet = ["self", "init", "Self", "Any", "Type", "Protocol"]

  /// A stray name is a fact that the oracle never has.
  var oracleFacts: [OracleFact] {
    let strays = strayNames.map { OracleFact(offset: $0.offset, kind: "stray") }
    return declarations.compactMap(fact) + nodes.indices.flatMap(facts) + strays
  }

  private func fact(of declaration: DeclarationSyntax) -> OracleFact? {
    let kind = declaration.kind
    let traits = declaration.traits
    let isOperator = kind == .operator || traits.contains(.isOperator)
    guard declaration.name != .absent, !isOperator, kind != .deinitializer else { return nil }
    let variable = traits.contains(.isVariable) ? "variable" : "constant"
    var fact = OracleFact(offset: Int(declaration.nameStart), kind: kind == .property ? variable : "\(kind)")
    guard kind != .genericParameter, kind != .enumCase else { return fact }
    if declarations[Int(declaration.parent)].kind.hasMembers { fact.traits.append("member") }
    if traits.contains(.isStatic) { fact.traits.append("static") }
    if declaration.writtenAccess?.isPrivate == true { fact.traits.append("private") }
    if traits.contains(.isStored) { fact.traits.append("stored") }
    return fact
  }

  private func facts(ofNode index: Int) -> [OracleFact] {
    let node = nodes[index]
    switch node.kind {
    case .identifier, .projectedIdentifier, .member, .projectedMember, .implicitMember, .namedType, .memberType:
      return Self.keywords.contains(node.name) ? [] : [OracleFact(offset: node.offset, kind: "use")]
    case .parameter:
      guard let name = child(.binding, of: index), child(.annotation, of: index) != nil else { return [] }
      return [OracleFact(offset: nodes[name].offset, kind: "parameter")]
    case .localVariable:
      guard let pattern = children(of: index).first(where: { [.binding, .expression].contains(nodes[$0].kind) }) else {
        return []
      }
      let isStored = child(.accessor, of: index).map { Self.observers.contains(nodes[$0].name) } ?? true
      let names = nodes[pattern..<pattern + nodes[pattern].size].filter { $0.kind == .binding }
      let kind = node.flag ? "variable" : "constant"
      return names.map { OracleFact(offset: $0.offset, kind: kind, traits: isStored ? ["stored"] : []) }
    default: return []
    }
  }
}
