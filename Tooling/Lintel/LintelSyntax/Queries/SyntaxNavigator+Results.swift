extension SyntaxTree {
  /// The offset of each `try?` whose result is unused.
  package var discardedTries: [Int] {
    let tries = nodes(ofKind: .optionalTry)
    guard !tries.isEmpty else { return [] }
    // The node stands at the question mark.
    return tries.filter(SyntaxNavigator(self).isUnused).map { nodes[$0].offset - "try".utf8.count }
  }
}

// Whether a value is used. Where the syntax cannot tell, as in most closures, it is.
extension SyntaxNavigator {
  private static let wildcard: Name = "_"
  private static let voidType: Name = "Void"
  private static let getter: Name = "get"
  private static let forEach: Name = "forEach"
  private static let task: Name = "Task"
  private static let detached: Name = "detached"

  /// Whether nothing uses the value of a statement, or of an expression from this node to its end.
  fileprivate func isUnused(_ node: Int) -> Bool {
    let outer = parent(of: node)
    let isFirst = node == outer + 1
    switch nodes[outer].kind {
    case .declaration: return true
    case .block: return !isImplicitResult(node) || isResultUnused(ofBlock: outer)
    case .expression: return isFirst ? isUnused(outer) : isAssignedToWildcard(node)
    case .initialValue: return isFirst && declaresWildcard(parent(of: outer))
    case .argument:
      let list = parent(of: outer)
      return isFirst && nodes[list].kind == .tuple && isOnlyChild(outer) && isUnusedOperand(list)
    default: return false
    }
  }

  /// Whether a statement or an operand has no suffix or operator after it, and is unused.
  private func isUnusedOperand(_ node: Int) -> Bool {
    let outer = nodes[parent(of: node)].kind
    let isStatement = outer == .block || outer == .declaration
    return (isStatement || sibling(after: node) == nil) && isUnused(node)
  }

  /// Whether the statement is all of its block. An `#if` that fills the block counts as one statement.
  private func isImplicitResult(_ statement: Int) -> Bool {
    if isOnlyChild(statement) { return true }
    let block = parent(of: statement)
    let start = nodes[block].offset
    let index = tree.conditionalBlocks.partitionPoint { $0.upperBound <= start }
    guard index < tree.conditionalBlocks.count, let last = lastChild(of: block) else { return false }
    let conditional = tree.conditionalBlocks[index]
    let isInsideBlock = conditional.lowerBound > nodes[parent(of: block)].offset
    return isInsideBlock && conditional.contains(start) && conditional.contains(nodes[last].offset)
  }

  private func isResultUnused(ofBlock block: Int) -> Bool {
    let owner = parent(of: block)
    switch nodes[owner].kind {
    case .declaration: return owner == 0 || nodes.child(.annotation, of: owner).map(isVoid) ?? true
    case .accessor: return nodes[owner].name != Self.getter
    case .switchCase: return isUnusedOperand(parent(of: owner))
    case .branch: return !hasFinalElse(parent(of: owner)) || isUnusedOperand(parent(of: owner))
    case .closure: return nodes.child(.annotation, of: owner).map(isVoid) == true || isResultUnused(ofClosure: owner)
    default: return true
    }
  }

  /// `forEach` drops the result of its closure, and a task's result can be read only through the task.
  private func isResultUnused(ofClosure closure: Int) -> Bool {
    let argument = parent(of: closure)
    let call = parent(of: argument)
    guard nodes[call].kind == .call, isOnlyChild(closure), var callee = sibling(before: call) else { return false }
    if nodes[callee].name == Self.forEach { return true }
    if nodes[callee].name == Self.detached { callee = qualifier(of: callee) ?? callee }
    guard nodes[callee].name == Self.task, nodes[argument].kind == .trailingClosure else { return false }
    return sibling(after: call) == nil && isUnused(callee)
  }

  /// Without a final `else`, an `if` is no expression.
  private func hasFinalElse(_ statement: Int) -> Bool {
    guard let branch = lastChild(of: statement) else { return false }
    return nodes[branch].size > 1 && nodes[branch + 1].kind == .block
  }

  private func isAssignedToWildcard(_ node: Int) -> Bool {
    let first = parent(of: node) + 1
    return node == first + 2 && nodes[first].kind == .wildcard && nodes[first + 1].kind == .assignment
  }

  /// `let _ =` drops a value. In a condition, it tests the value.
  private func declaresWildcard(_ node: Int) -> Bool {
    switch nodes[node].kind {
    case .localVariable: nodes[node + 1].name == Self.wildcard
    case .declaration: tree.declarations[nodes[node].number].name == Self.wildcard
    default: false
    }
  }

  private func isVoid(_ annotation: Int) -> Bool {
    guard nodes[annotation].size == 2 else { return false }
    let type = nodes[annotation + 1]
    return type.kind == .tupleType || type.name == Self.voidType
  }
}
