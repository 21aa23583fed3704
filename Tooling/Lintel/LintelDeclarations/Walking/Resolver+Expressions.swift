import LintelSyntax

// Operands and their suffixes.
extension Resolver {
  /// Walks the operands and operators inside a node, and returns the type of their value.
  func expression(at node: Int, expecting expected: InferredType) -> InferredType {
    let end = nodes.end(of: node)
    var position = node &+ 1
    guard position < end, enter() else { return .unknown }
    defer { leave() }
    var type = operation(from: &position, to: end, above: .none, expecting: expected)
    while position < end {
      position = nodes[position].kind.isSuffix || nodes[position].kind.isBinary ? position &+ 1 : position
      _ = operation(from: &position, to: end, above: .none, expecting: .unknown)
      type = .unknown
    }
    return type
  }

  /// The index after the operand that starts here, with its prefixes and suffixes.
  @inline(__always)
  func operandEnd(from start: Int, to end: Int) -> Int {
    var position = start
    while position < end, !nodes[position].kind.isBinary { position = nodes.end(of: position) }
    return position
  }

  /// Walks one operand with its prefixes and suffixes, which end at `end`.
  func operand(from start: Int, to end: Int, expecting expected: InferredType) -> InferredType {
    guard start < end else { return .unknown }
    let first = nodes[start]
    guard first.kind == .optionalTry || first.kind == .inoutMarker || first.kind == .prefixOperator else {
      return chain(from: start, to: end, expecting: expected)
    }
    guard enter() else { return .unknown }
    defer { leave() }
    switch first.kind {
    case .optionalTry: return operand(from: start &+ 1, to: end, expecting: expected).adding(.isOptional)
    case .inoutMarker:
      let mayWrite = context.mayWrite
      context.mayWrite = true
      defer { context.mayWrite = mayWrite }
      return operand(from: start &+ 1, to: end, expecting: expected)
    default:
      let value = operand(from: start &+ 1, to: end, expecting: .unknown)
      return unaryOperation(at: start, on: value)
    }
  }

  /// Walks a primary expression and its suffixes.
  func chain(from start: Int, to end: Int, expecting expected: InferredType) -> InferredType {
    var position = nodes.end(of: start)
    let value = primary(at: start, position: &position, end: end, expecting: expected)
    return position < end ? suffixes(of: value, at: start, from: position, to: end, expecting: expected) : value
  }

  /// - Parameter start: The node of the name that has the value, where a call of it is recorded.
  func suffixes(
    of base: InferredType, at start: Int, from first: Int, to end: Int, expecting expected: InferredType = .unknown
  ) -> InferredType {
    var value = base
    var name = start
    var position = first
    var isOptionalChain = false
    while position < end {
      let node = position
      position = nodes.end(of: node)
      switch nodes[node].kind {
      case .member, .projectedMember:
        let mayWrite = noteMutation(after: position, end: end)
        value = member(
          at: node, of: value, usage: usage(before: position, end: end, expecting: expected), position: &position)
        context.mayWrite = mayWrite
        name = node
      case .call: value = call(value, with: node, at: nodes[name].start)
      case .subscriptCall: value = subscripting(value, with: node)
      case .genericArguments: value = apply(genericArgumentsAt: node, to: value, declaredBy: lastTypeDeclaration)
      case .tupleIndex:
        let isElement = value.kind == .tuple && nodes[node].number < value.count
        value = isElement ? argument(nodes[node].number &* 2 &+ 1, of: value) : .unknown
      case .optionalChain where !value.isMetatype:
        isOptionalChain = true
        value = value.unwrapped
      case .optionalChain, .forceUnwrap: value = value.unwrapped
      case .postfixOperator: value = unaryOperation(at: node, on: value)
      default:
        _ = chain(from: node, to: position, expecting: .unknown)
        value = .unknown
      }
    }
    return isOptionalChain ? value.adding(.isOptional) : value
  }

  /// How the name is used whose next node is at this position.
  @inline(__always)
  private func usage(before position: Int, end: Int, expecting expected: InferredType) -> NameUsage {
    guard position < end else { return expected.kind == .function ? .function : context.mayWrite ? .base : .value }
    switch nodes[position].kind {
    case .call: return .call(position)
    case .member, .projectedMember, .subscriptCall, .tupleIndex: return .base
    case .optionalChain:
      // An optional requirement is called as `delegate?.didFinish?()`.
      let isCalled = position &+ 1 < end && nodes[position &+ 1].kind == .call
      return isCalled ? .unknown : .base
    default: return .value
    }
  }

  /// A method that is called further along the chain may be mutating. Returns the state to put back.
  @inline(__always)
  private func noteMutation(after start: Int, end: Int) -> Bool {
    let before = context.mayWrite
    guard wantsPossibleEdges, !before, start < end, nodes[start].kind != .call else { return before }
    context.mayWrite = nodes[end &- 1].kind != .member || nodes[start].size > 1
    return before
  }

  @inline(__always)
  private func primary(
    at node: Int, position: inout Int, end: Int, expecting expected: InferredType
  ) -> InferredType {
    switch nodes[node].kind {
    case .identifier, .projectedIdentifier:
      let mayWrite = noteMutation(after: position, end: end)
      defer { context.mayWrite = mayWrite }
      return lookUp(nameAt: node, usage: usage(before: position, end: end, expecting: expected), position: &position)
    case .implicitMember:
      return implicitMember(at: node, of: expected, position: &position, end: end)
    case .selfValue: return isInStaticCode ? enclosingSelf().metatype : enclosingSelf()
    case .integerLiteral: return literal(table.system.int)
    case .floatLiteral: return literal(table.system.double)
    case .booleanLiteral: return literal(table.system.bool)
    case .stringLiteral: return stringLiteral(at: node)
    case .anonymousParameter: return anonymousParameter(nodes[node].number)
    case .nilLiteral: return InferredType.unknown.adding([.isOptional, .isLiteral])
    default:
      return otherPrimary(at: node, position: &position, end: end, expecting: position < end ? .unknown : expected)
    }
  }

  private func otherPrimary(
    at node: Int, position: inout Int, end: Int, expecting expected: InferredType
  ) -> InferredType {
    let mayWrite = context.mayWrite
    defer { context.mayWrite = mayWrite }
    if nodes[node].kind != .tuple { context.mayWrite = nodes[node].kind == .keyPath }
    switch nodes[node].kind {
    case .closure: return closure(at: node, expecting: expected)
    case .tuple: return tuple(at: node, expecting: expected)
    case .collectionLiteral: return collectionLiteral(at: node, expecting: expected)
    case .keyPath: return keyPath(at: node, expecting: expected)
    case .ifStatement: return walkIf(at: node, expecting: expected)
    case .switchStatement: return walkSwitch(at: node, expecting: expected)
    case .typeValue: return type(inside: node).metatype
    case .superValue:
      let base = enclosingSelf()
      let superclass = base.kind == .nominal ? superclass(of: base.id) : nil
      let type = specialize(superclass ?? .unknown, on: base)
      return isInStaticCode ? type.metatype : type
    case .macroExpansion:
      _ = lookUp(nameAt: node, usage: .macro, position: &position)
      return macroResult(at: node, position: &position, end: end)
    case .operatorValue: recordOperator(at: node, left: .unknown, right: .unknown)
    case .binding: declare(node, as: .unknown)
    default: break
    }
    return .unknown
  }

  /// `#require(value)` has the type of its value. Any other macro may have any type.
  private func macroResult(at node: Int, position: inout Int, end: Int) -> InferredType {
    let isRequire = nodes[node].name == table.system.names.require
    guard isRequire, position < end, nodes[position].kind == .call, nodes[position].size > 1 else { return .unknown }
    let call = position
    position = nodes.end(of: call)
    var type = InferredType.unknown
    for argument in nodes.children(of: call) {
      let given = expression(at: argument, expecting: .unknown)
      if argument == call + 1, nodes[argument].name == .absent { type = given.unwrapped }
    }
    return type
  }

  @inline(__always)
  func literal(_ type: Int) -> InferredType { InferredType(.nominal, id: type).adding(.isLiteral) }

  private func implicitMember(
    at node: Int, of expected: InferredType, position: inout Int, end: Int
  ) -> InferredType {
    // An enum case can stand for the function that makes it.
    let owner = expected.kind == .function ? result(of: expected) : expected.removing(.isLiteral)
    let base = (expected.isLiteral || owner.kind == .tuple ? .unknown : owner).metatype
    let value = member(
      at: node, of: base, usage: usage(before: position, end: end, expecting: expected), position: &position)
    guard value.kind == .unknown, position >= end, owner.kind == .nominal, !expected.isLiteral else { return value }
    return table.rows[owner.id].kind == .protocol ? .unknown : owner
  }

  private func subscripting(_ base: InferredType, with call: Int) -> InferredType {
    var position = call
    if nodes[call &+ 1].name == table.system.names.keyPath, nodes[call].size > 1 {
      let mark = typeStack.count
      typeStack.append(base)
      typeStack.append(.unknown)
      let path = makeType(InferredType(kind: .function), takingArgumentsFrom: mark)
      let given = expression(at: call &+ 1, expecting: path)
      return given.kind == .nominal ? argument(1, of: given) : result(of: given)
    }
    let name = table.system.names.subscripting
    let value = member(named: name, at: call, of: base.unwrapped, usage: .call(call), position: &position)
    guard position == call else { return value }
    walkArguments(of: call)
    return .unknown
  }
}
