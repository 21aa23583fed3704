import LintelSyntax

/// How tightly an operator binds. Operators of the repository all count as `custom`.
enum OperatorPrecedence: UInt8 {
  case none, assignment, ternary, custom, disjunction, conjunction, comparison, coalescing, cast, range, addition
  case multiplication, shift
}

extension Resolver {
  /// Walks operands for as long as the operators between them bind more tightly than `floor`.
  func operation(
    from position: inout Int, to end: Int, above floor: OperatorPrecedence, expecting expected: InferredType
  ) -> InferredType {
    let start = position
    position = operandEnd(from: start, to: end)
    guard position < end else { return operand(from: start, to: end, expecting: expected) }
    let next = precedence(at: position)
    let isOwn = next.rawValue <= floor.rawValue
    // `.none == card.state` has its type on the right, but is rare enough to be left open.
    var wanted = isOwn || next == .coalescing ? expected : .unknown
    if nodes[position].kind == .cast { wanted = quietType(inside: position) }
    let mayWrite = context.mayWrite
    context.mayWrite = next == .assignment && !isOwn
    var left = operand(from: start, to: position, expecting: wanted)
    context.mayWrite = mayWrite
    var leftHint = hint(ofOperandAt: start, type: left)
    while position < end, precedence(at: position).rawValue > floor.rawValue {
      left = apply(operatorAt: &position, to: left, hint: leftHint, end: end, expecting: expected)
      leftHint = left
    }
    return left
  }

  private func quietType(inside node: Int) -> InferredType {
    guard nodes[node &- 1].kind != .identifier else { return .unknown }
    let records = context.records
    context.records = false
    defer { context.records = records }
    return nodes[node].flag ? .unknown : type(inside: node)
  }

  /// An operand such as `.minute` is known by its name, where its type is not.
  @inline(__always)
  private func hint(ofOperandAt start: Int, type: InferredType) -> InferredType {
    type.kind == .unknown && nodes[start].kind == .implicitMember
      ? InferredType(kind: .name, name: nodes[start].name) : type
  }

  @inline(__always)
  private func precedence(at node: Int) -> OperatorPrecedence {
    switch nodes[node].kind {
    case .assignment: .assignment
    case .ternary: .ternary
    case .cast, .typeTest: .cast
    case .infixOperator: table.system.precedence(of: nodes[node].name)
    default: .none
    }
  }

  private func apply(
    operatorAt position: inout Int, to left: InferredType, hint leftHint: InferredType, end: Int,
    expecting expected: InferredType
  ) -> InferredType {
    let node = position
    let precedence = precedence(at: node)
    position = nodes.end(of: node)
    switch nodes[node].kind {
    case .cast: return type(inside: node).adding(nodes[node].flag ? .isOptional : [])
    case .typeTest:
      _ = type(inside: node)
      return InferredType(.nominal, id: table.system.bool)
    case .ternary:
      let first = expression(at: node, expecting: expected)
      let wanted = expected.kind == .unknown ? first : expected
      let second = operation(from: &position, to: end, above: .ternary, expecting: wanted)
      return position < end && nodes[position].kind == .ternary ? .unknown : common(first, second)
    default: break
    }
    let start = position
    let wanted = expectation(ofOperandAfter: left, precedence: precedence, operator: node)
    let right = operation(from: &position, to: end, above: precedence, expecting: wanted)
    guard nodes[node].kind == .infixOperator else { return InferredType(kind: .tuple) }
    let isOverloaded = recordOperator(at: node, left: leftHint, right: hint(ofOperandAt: start, type: right))
    return result(of: precedence, left: left, right: right, isOverloaded: isOverloaded)
  }

  private func expectation(ofOperandAfter left: InferredType, precedence: OperatorPrecedence, operator node: Int)
    -> InferredType
  {
    switch precedence {
    case .comparison, .coalescing, .range: return left
    case .assignment where nodes[node].kind == .assignment: return left
    case .assignment, .addition: return left.isNominal(table.system.array) ? left.removing(.isLiteral) : .unknown
    default: return .unknown
    }
  }

  private func result(
    of precedence: OperatorPrecedence, left: InferredType, right: InferredType, isOverloaded: Bool
  ) -> InferredType {
    switch precedence {
    case .assignment: return InferredType(kind: .tuple)
    case .disjunction, .conjunction, .comparison:
      let mayBuildQuery = isOverloaded && (left.kind == .function || left.kind == .outside)
      return mayBuildQuery ? .unknown : InferredType(.nominal, id: table.system.bool)
    case .coalescing:
      guard left.kind != .unknown else { return right.isLiteral ? .unknown : right }
      let value = right.kind == .unknown || right.isLiteral ? left : common(left, right)
      return right.isOptional ? value.adding(.isOptional) : value.unwrapped
    case .range: return makeType(table.system.range, of: common(left, right))
    case .addition, .multiplication, .shift:
      if left.isNominal(table.system.array), precedence == .addition {
        return argument(0, of: left).kind == .unknown && right.isNominal(left.id) ? right : left
      }
      guard isForeign(left), isForeign(right) else { return .unknown }
      if isOverloaded, left.isNominal(table.system.string) != right.isNominal(table.system.string) { return .unknown }
      return table.system.hasArithmetic(left) && table.system.hasArithmetic(right) ? common(left, right) : .foreign
    default: return .unknown
    }
  }

  func unaryOperation(at node: Int, on value: InferredType) -> InferredType {
    let isOverloaded = recordOperator(at: node, left: value, right: nil)
    let isPlain = table.system.isCommon(nodes[node].name) && table.system.precedence(of: nodes[node].name) != .range
    if nodes[node].name == table.system.names.negation, !isOverloaded {
      return InferredType(.nominal, id: table.system.bool)
    }
    if table.system.precedence(of: nodes[node].name) == .range { return makeType(table.system.range, of: value) }
    return isPlain && isForeign(value) ? value : .unknown
  }

  /// Keeps the use of an operator until the file has been walked. Returns whether the repository declares it.
  @discardableResult @inline(__always)
  func recordOperator(at node: Int, left: InferredType, right: InferredType?) -> Bool {
    guard !table.names.entries(named: nodes[node].name).isEmpty else { return false }
    var query = OpenQuery(name: nodes[node].name, usage: .unknown, receiver: .any)
    query.operands = OpenQuery.Operands(left: left, right: right, isApplied: nodes[node].kind != .operatorValue)
    recordOpen(query, at: nodes[node].start, mayBeSure: true)
    return true
  }
}
