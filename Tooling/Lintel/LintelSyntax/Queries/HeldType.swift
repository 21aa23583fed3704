/// A type that a value holds or a function returns. Function types hold nothing.
package struct HeldType: Sendable {
  /// The last name of a dotted type, or the literal from which `Double` is inferred.
  package let node: SyntaxNode
  /// Whether it is inside a tuple, or a generic type that is neither an optional nor a collection.
  package let isWrapped: Bool
}

extension SyntaxTree {
  /// Generic types that hold their arguments as plainly as `[T]` and `T?` do.
  private static let containers: NameSet = [
    "Optional", "Array", "ArraySlice", "ContiguousArray", "Deque",
    "Set", "OrderedSet", "Dictionary", "OrderedDictionary", "KeyValuePairs",
    "Range", "ClosedRange", "Collection", "Sequence",
  ]
  private static let arithmetic: NameSet = ["+", "-", "*", "/"]
  private static let initializerName: Name = "init"

  /// What a property holds, or what a function returns. A property's type is written, or is plain from its value.
  package func heldTypes(of declaration: DeclarationSyntax) -> [HeldType] {
    guard !declaration.traits.contains(.isDestructured) else { return [] }
    let nodes = nodes.view
    var node = Int(declaration.node)
    // In `var a, b: Int` the annotation covers both.
    for _ in 0..<Parser.lookAheadLimit {
      if let annotation = nodes.child(.annotation, of: node) { return heldTypes(inAnnotation: annotation) }
      if let value = nodes.child(.initialValue, of: node) { return inferredTypes(of: value) }
      node = nodes.end(of: node)
      guard nodes[node].kind == .declaration, declarations[nodes[node].number].start == declaration.start else { break }
    }
    return []
  }

  package func heldTypes(inAnnotation annotation: Int) -> [HeldType] {
    var types: [HeldType] = []
    let nodes = nodes.view
    let hasFunction = nodes[annotation..<nodes.end(of: annotation)].contains { $0.kind == .functionType }
    if !hasFunction { collectTypes(in: annotation, isWrapped: false, into: &types) }
    return types
  }

  private func collectTypes(in node: Int, isWrapped: Bool, into types: inout [HeldType]) {
    let nodes = nodes.view
    let kind = nodes[node].kind
    guard kind != .attribute else { return }
    var last = node
    var wrapsChildren = kind == .tupleType && nodes[node].size > nodes[node + 1].size + 1
    if kind == .namedType {
      for child in nodes.children(of: node) where nodes[child].kind == .memberType { last = child }
      types.append(HeldType(node: nodes[last], isWrapped: isWrapped))
      wrapsChildren = !Self.containers.contains(nodes[last].name)
    }
    for child in nodes.children(of: node) {
      collectTypes(in: child, isWrapped: isWrapped || wrapsChildren, into: &types)
    }
  }

  // MARK: Initial values

  /// The type of a value, where the syntax alone gives it: `Name(…)`, literals, or literals with `as Name`.
  private func inferredTypes(of value: Int) -> [HeldType] {
    var parts = children(of: value)
    guard let last = parts.popLast() else { return [] }
    switch nodes[last].kind {
    case .call:
      if let callee = parts.last, nodes[callee].name == Self.initializerName { parts.removeLast() }
      return types(spelledBy: parts)
    case .cast:
      let isOptional = nodes[last].flag
      return !isOptional && parts.allSatisfy(isLiteral) ? heldTypes(inAnnotation: last) : []
    default:
      guard isLiteral(value) else { return [] }
      let float = nodes.view[value..<nodes.view.end(of: value)].first { $0.kind == .floatLiteral }
      return float.map { [HeldType(node: $0, isWrapped: false)] } ?? []
    }
  }

  /// The types in an expression such as `Cards.List<Card>` or `[Card]`.
  private func types(spelledBy parts: [Int]) -> [HeldType] {
    if parts.count == 1, nodes[parts[0]].kind == .collectionLiteral {
      return children(of: parts[0]).flatMap { types(spelledBy: children(of: $0)) }
    }
    let names = parts.filter { nodes[$0].kind != .genericArguments && nodes[$0].kind != .optionalChain }
    let isDottedName = names.allSatisfy { nodes[$0].kind == .identifier || nodes[$0].kind == .member }
    guard isDottedName, let name = names.last.map({ nodes[$0] }), name.flag else { return [] }
    var found = [HeldType(node: name, isWrapped: false)]
    for arguments in parts where nodes[arguments].kind == .genericArguments {
      let held = heldTypes(inAnnotation: arguments)
      let isContainer = Self.containers.contains(name.name)
      found += isContainer ? held : held.map { HeldType(node: $0.node, isWrapped: true) }
    }
    return found
  }

  /// Whether the node is made of numbers, strings and arithmetic. The key of a dictionary may also be a `.member`.
  private func isLiteral(_ index: Int) -> Bool {
    let node = nodes[index]
    switch node.kind {
    case .integerLiteral, .floatLiteral, .stringLiteral: return true
    case .infixOperator, .prefixOperator: return Self.arithmetic.contains(node.name)
    case .collectionLiteral where node.flag:
      return children(of: index).enumerated().allSatisfy { position, element in
        let isMember = nodes[element].size == 2 && nodes[element + 1].kind == .implicitMember
        return (isMember && position.isMultiple(of: 2)) || isLiteral(element)
      }
    case .argument where node.name != .absent: return false
    case .initialValue, .expression, .collectionLiteral, .tuple, .argument:
      return nodes.view.children(of: index).allSatisfy(isLiteral)
    default: return false
    }
  }
}
