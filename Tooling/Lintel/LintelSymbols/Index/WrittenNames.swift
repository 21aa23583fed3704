import LintelSyntax

/// A name in a file, with the ways in which the file writes it.
package struct WrittenName: Sendable {
  package let name: Name
  /// Where it first stands.
  package let offset: Int
  package fileprivate(set) var isUnqualified: Bool = false
  /// Whether it stands after a dot.
  package fileprivate(set) var isMember: Bool = false
  /// Whether the file has a declaration, a parameter or a local of this name.
  package fileprivate(set) var isDeclared: Bool = false
  fileprivate(set) var isLabel: Bool = false
  fileprivate(set) var isOperator: Bool = false
  /// Whether it stands after `@` or `#`.
  fileprivate(set) var isAttribute: Bool = false
  /// Whether it could mean a type at file scope.
  package fileprivate(set) var isTypeName: Bool = false

  /// Whether it could mean a declaration in another file.
  package var isReference: Bool { isUnqualified || isMember || isOperator || isAttribute }
}

/// Each name that a file writes, once. Nothing is looked up.
package struct WrittenNames: Sendable {
  package private(set) var all: [WrittenName] = []
  private var numbering: NameNumbering

  init(in tree: SyntaxTree) {
    numbering = NameNumbering(expecting: tree.nodes.count / 8)
    for node in tree.nodes.view { add(node) }
    for declaration in tree.declarations.view {
      mark(declaration.name, at: Int(declaration.nameStart)) { written in
        if declaration.kind != .extension { written.isDeclared = true }
      }
    }
    for stray in tree.strayNames {
      mark(stray.name, at: stray.offset) { written in
        written.isUnqualified = true
        written.isMember = true
      }
    }
  }

  package subscript(name: Name) -> WrittenName? {
    numbering.number(of: name).map { all[$0] }
  }

  package func containsAny(of names: NameSet) -> Bool {
    all.contains { names.contains($0.name) }
  }

  private mutating func add(_ node: SyntaxNode) {
    switch node.kind {
    case .identifier, .projectedIdentifier, .namedType:
      mark(node.name, at: node.offset) { written in
        written.isUnqualified = true
        if node.flag { written.isTypeName = true }
      }
    case .member, .projectedMember, .implicitMember, .memberType, .backedName:
      mark(node.name, at: node.offset) { $0.isMember = true }
    case .argument, .trailingClosure:
      mark(node.name, at: node.offset) { $0.isLabel = true }
    case .infixOperator, .prefixOperator, .postfixOperator, .operatorValue:
      mark(node.name, at: node.offset) { $0.isOperator = true }
    case .attribute, .macroExpansion:
      mark(node.name, at: node.offset) { $0.isAttribute = true }
    case .binding:
      mark(node.name, at: node.offset) { $0.isDeclared = true }
    default: break
    }
  }

  @inline(__always)
  private mutating func mark(_ name: Name, at offset: Int, _ change: (inout WrittenName) -> Void) {
    guard name != .absent else { return }
    let number = numbering.insert(name)
    if number == all.count { all.append(WrittenName(name: name, offset: offset)) }
    change(&all[number])
  }
}
