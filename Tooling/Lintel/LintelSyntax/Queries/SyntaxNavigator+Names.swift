extension SyntaxTree {
  /// The nodes that use one of the names, in a type or an expression. Labels and declarations use none.
  package func nodes(using names: NameSet) -> [Int] {
    guard !names.isEmpty else { return [] }
    let nodes = nodes.view
    var found: [Int] = []
    for index in nodes.indices where names.contains(nodes[index].name) {
      if nodes[index].kind.usesName { found.append(index) }
    }
    return found
  }

  /// The nodes of one kind, in source order.
  package func nodes(ofKind kind: SyntaxKind) -> [Int] {
    let nodes = nodes.view
    var found: [Int] = []
    for index in nodes.indices where nodes[index].kind == kind { found.append(index) }
    return found
  }
}

extension SyntaxKind {
  /// Whether it is a name after a dot.
  package var isMember: Bool { self == .member || self == .implicitMember || self == .memberType }

  fileprivate var usesName: Bool {
    isMember || self == .identifier || self == .namedType || self == .builtinAttribute
  }

  /// Whether the names that are bound inside it end with it.
  fileprivate var isScope: Bool {
    switch self {
    case .block, .closure, .declaration, .accessor, .branch, .forStatement, .switchCase, .catchClause: true
    default: false
    }
  }
}

// How a name is used.
extension SyntaxNavigator {
  private struct Local: Hashable {
    let scope: Int
    let name: Name
  }

  private static let error: Name = "error"

  /// The node of the name before a member's dot. Nil if something else stands there, such as a call.
  package func qualifier(of node: Int) -> Int? {
    let kind = nodes[node].kind
    guard kind == .member || kind == .memberType else { return nil }
    let base = sibling(before: node) ?? parent(of: node)
    return nodes[base].kind.usesName ? base : nil
  }

  /// The node of the arguments in parentheses that follow a name.
  package func call(of node: Int) -> Int? {
    guard let call = sibling(after: node), nodes[call].kind == .call else { return nil }
    let hasOnlyClosures = nodes[call].size > 1 && nodes[call + 1].start == nodes[call].start
    return hasOnlyClosures ? nil : call
  }

  /// Those of the uses whose name a parameter or a local variable around them has.
  package func usesOfLocals(among uses: [Int]) -> Set<Int> {
    let names = NameSet(uses.map { nodes[$0].name })
    var locals: Set<Local> = []
    for binding in tree.nodes(ofKind: .binding) where names.contains(nodes[binding].name) {
      let scope = ancestors(of: binding).first { nodes[$0].kind.isScope } ?? 0
      locals.insert(Local(scope: scope, name: nodes[binding].name))
    }
    // A `catch` with no pattern declares `error`.
    for clause in names.contains(Self.error) ? tree.nodes(ofKind: .catchClause) : [] {
      if nodes[clause + 1].kind == .block { locals.insert(Local(scope: clause, name: Self.error)) }
    }
    guard !locals.isEmpty else { return [] }
    let shadowed = uses.filter { use in
      ancestors(of: use).contains { locals.contains(Local(scope: $0, name: nodes[use].name)) }
    }
    return Set(shadowed)
  }
}
