import LintelSyntax

// Strings, tuples, collections and key paths.
extension Resolver {
  func stringLiteral(at node: Int) -> InferredType {
    for interpolation in nodes.children(of: node) {
      let query = OpenQuery(name: table.system.names.appendInterpolation, usage: .call(interpolation), receiver: .value)
      recordOpen(query, at: nodes[interpolation].start, mayBeSure: false, as: .language)
      walkArguments(of: interpolation)
    }
    return literal(table.system.string)
  }

  func tuple(at node: Int, expecting expected: InferredType) -> InferredType {
    if nodes[node].size > 1, nodes.end(of: node &+ 1) == nodes.end(of: node) {
      return expression(at: node &+ 1, expecting: expected)
    }
    let mark = typeStack.count
    for (index, element) in nodes.children(of: node).enumerated() {
      let wanted = expected.kind == .tuple ? argument(index &* 2 &+ 1, of: expected) : .unknown
      let type = expression(at: element, expecting: wanted)
      typeStack.append(InferredType(kind: .name, name: nodes[element].name))
      typeStack.append(type)
    }
    return makeTuple(takingElementsFrom: mark)
  }

  func collectionLiteral(at node: Int, expecting expected: InferredType) -> InferredType {
    let isDictionary = nodes[node].flag
    var wanted = (key: InferredType.unknown, value: InferredType.unknown)
    if isDictionary, expected.kind == .nominal, expected.id < table.systemEnd {
      wanted = (argument(0, of: expected), argument(1, of: expected))
    } else if !isDictionary {
      wanted.key = elementType(ofArrayLiteralFor: expected.unwrapped)
    }
    var found: (key: InferredType?, value: InferredType?)
    for (index, element) in nodes.children(of: node).enumerated() {
      let isValue = isDictionary && index & 1 == 1
      // In `[Color.red, .green]` the first element tells the type of the others.
      let known = isValue ? (wanted.value, found.value) : (wanted.key, found.key)
      let type = expression(at: element, expecting: known.0.kind == .unknown ? known.1 ?? .unknown : known.0)
      let joined = known.1.map { common($0, type) } ?? type
      if isValue { found.value = joined } else { found.key = joined }
    }
    if expected.kind == .nominal, table.rows[expected.id].kind != .protocol, !expected.isAbstract,
      wanted.key.kind != .unknown
    {
      return expected.unwrapped
    }
    // `[Card]` is a type, and `[Card.self]` is an array.
    let key = found.key ?? .unknown
    let isType = key.isMetatype && nodes[nodes.end(of: node) &- 1].name != table.system.names.selfValue
    let value = isDictionary ? (isType ? found.value?.instance : found.value) ?? .unknown : nil
    let type = makeType(
      isDictionary ? table.system.dictionary : table.system.array, of: isType ? key.instance : key, value)
    return type.adding(isType ? .isMetatype : .isLiteral)
  }

  private func elementType(ofArrayLiteralFor type: InferredType) -> InferredType {
    if isOptionSet(type) { return type }
    guard isOwnConcreteType(type) else { return elementType(of: type) }
    let variadic = literalInitializers(of: type.id).map { parameters[signature(of: $0).lowerBound] }.first(
      where: \.isVariadic)
    return variadic.map { specialize($0.type, on: type) } ?? .unknown
  }

  private func isOptionSet(_ type: InferredType) -> Bool {
    guard type.kind == .nominal, type.id != table.system.array else { return type.kind == .foreign }
    for index in ancestry(of: type) where ancestors[index].owner == table.system.optionSet { return true }
    return false
  }

  func keyPath(at node: Int, expecting expected: InferredType) -> InferredType {
    let isKeyPath = expected.kind == .nominal && table.system.isKeyPath(expected.id)
    var root = isKeyPath || (expected.kind == .function && expected.count == 2) ? argument(0, of: expected) : .unknown
    let end = nodes.end(of: node)
    var position = node &+ 1
    if position < end, !nodes[position].kind.isSuffix {
      let first = position
      position = nodes.end(of: first)
      // The root may have dots of its own, as in `\Card.State.title`.
      while position < end,
        nodes[position].kind == .genericArguments || (nodes[position].kind == .member && nodes[position].flag)
      {
        position = nodes.end(of: position)
      }
      root = chain(from: first, to: position, expecting: .unknown).instance
    }
    let value = suffixes(of: root, at: node, from: position, to: end)
    let mark = typeStack.count
    typeStack.append(root)
    typeStack.append(value)
    return makeType(InferredType(kind: .function), takingArgumentsFrom: mark)
  }
}
