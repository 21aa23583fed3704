import LintelSyntax

extension Resolver {
  /// Walks a pattern that a value of this type is matched with, and declares its names.
  func match(_ pattern: Int, with subject: InferredType) {
    guard nodes[pattern].kind != .binding else { return declare(pattern, as: subject) }
    let first = pattern &+ 1
    var end = nodes.end(of: pattern)
    guard first < end, enter() else { return }
    defer { leave() }
    var type = subject
    var last = lastSibling(from: first, to: end)
    if last > first, nodes[last].kind == .cast || nodes[last].kind == .typeTest {
      type = self.type(inside: last)
      (end, last) = (last, lastSibling(from: first, to: last))
    }
    if last > first, nodes[last].kind == .optionalChain {
      type = type.unwrapped
      (end, last) = (last, lastSibling(from: first, to: last))
    }
    if last == first, nodes[first].kind == .binding { return declare(first, as: type) }
    if last == first, nodes[first].kind == .wildcard { return }
    if last == first, nodes[first].kind == .tuple { return matchTuple(at: first, with: type) }
    if nodes[last].kind == .call, operandEnd(from: first, to: end) == end, isEnumPattern(from: first, call: last) {
      return matchPayload(at: last, with: chain(from: first, to: last, expecting: type))
    }
    var position = first
    _ = operation(from: &position, to: end, above: .none, expecting: type)
    let isPlainCase = nodes[first].kind == .implicitMember && type.kind == .nominal && table.rows[type.id].kind == .enum
    if !isPlainCase { noteImplicitUse(.patternMatch, at: nodes[first].start) }
  }

  private func lastSibling(from first: Int, to end: Int) -> Int {
    var last = first
    while nodes.end(of: last) < end { last = nodes.end(of: last) }
    return last
  }

  /// Whether the call follows a member's name, as in `.paid(let amount)`, and is no initializer.
  private func isEnumPattern(from first: Int, call: Int) -> Bool {
    guard call > first else { return false }
    let callee = nodes[call &- 1]
    let isMember = callee.kind == .implicitMember || callee.kind == .member
    let bindsName = (call..<nodes.end(of: call)).contains { nodes[$0].kind == .binding || nodes[$0].kind == .wildcard }
    return bindsName || (isMember && !callee.flag && callee.name != table.system.names.initializer)
  }

  private func matchTuple(at node: Int, with subject: InferredType) {
    let count = nodes.children(of: node).count { _ in true }
    let isTuple = subject.kind == .tuple && subject.count == count &* 2
    for (index, element) in nodes.children(of: node).enumerated() {
      let whole = count == 1 || subject.kind == .foreign
      match(element, with: whole ? subject : isTuple ? argument(index &* 2 &+ 1, of: subject) : .unknown)
    }
  }

  /// - Parameter constructor: The type of the enum case, as a function of its payload.
  private func matchPayload(at call: Int, with constructor: InferredType) {
    let count = nodes.children(of: call).count { _ in true }
    let fits = constructor.kind == .function && constructor.count == count &+ 1
    for (index, element) in nodes.children(of: call).enumerated() {
      match(element, with: fits ? argument(index, of: constructor) : .unknown)
    }
  }
}
