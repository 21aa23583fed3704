import LintelSyntax

extension Resolver {
  /// Walks a block. If it is one expression, it has that expression's type.
  @discardableResult
  func walkBlock(at node: Int, expecting expected: InferredType = .unknown) -> InferredType {
    guard nodes[node].size > 1, enter() else { return InferredType(kind: .tuple) }
    let mark = locals.count
    defer {
      locals.truncate(to: mark)
      leave()
    }
    if nodes.end(of: node &+ 1) == nodes.end(of: node) { return walkStatement(at: node &+ 1, expecting: expected) }
    // The branches of an `#if` can each be the block's one expression.
    let mayBeBranches = !table.files[context.file].conditionalBlocks.isEmpty
    for child in nodes.children(of: node) {
      _ = walkStatement(
        at: child, expecting: mayBeBranches && nodes[child &+ 1].kind == .implicitMember ? expected : .unknown)
    }
    return .unknown
  }

  func walkStatements(in node: Int) {
    for child in nodes.children(of: node) { _ = walkStatement(at: child, expecting: .unknown) }
  }

  func walkStatement(at node: Int, expecting expected: InferredType) -> InferredType {
    switch nodes[node].kind {
    case .expression: return expression(at: node, expecting: expected)
    case .ifStatement: return walkIf(at: node, expecting: expected)
    case .switchStatement: return walkSwitch(at: node, expecting: expected)
    case .localVariable: walkVariable(at: node)
    case .returnStatement:
      let type = expression(at: node, expecting: context.result)
      context.returned = context.returned.map { join(branch: type, with: $0) } ?? type
    case .throwStatement: _ = expression(at: node, expecting: context.thrown)
    case .guardStatement: walkGuard(at: node)
    case .forStatement: walkFor(at: node)
    case .block: walkBlock(at: node)
    case .catchClause: _ = walkCase(at: node, subject: .unknown, expecting: .unknown)
    case .declaration: if context.records { walkDeclaration(at: node) }
    case .attribute: _ = walkAttribute(at: node)
    case .thrownType: _ = type(inside: node)
    default: break
    }
    return .unknown
  }

  /// The type of a value that comes from one of two branches. `nil` makes the other optional.
  private func join(branch first: InferredType, with second: InferredType) -> InferredType {
    let joined = common(first, second)
    return first.isOptional || second.isOptional ? joined.adding(.isOptional) : joined
  }

  // MARK: Variables

  @inline(__always)
  func declare(_ binding: Int, as type: InferredType) {
    let blocks = table.files[context.file].conditionalBlocks
    let offset = nodes[binding].offset
    // A block that holds the whole declaration leaves no doubt about its locals.
    let isConditional =
      !blocks.isEmpty && !table.rows[context.declaration].traits.contains(.isConditional)
      && blocks.contains { $0.contains(offset) }
    locals.append(Local(name: nodes[binding].name, type: type.removing(.isLiteral), isConditional: isConditional))
  }

  /// Walks a local variable, an optional binding or a pattern condition, and declares its names.
  private func walkVariable(at node: Int) {
    var pattern: Int?
    var written: InferredType?
    var value = InferredType.unknown
    for child in nodes.children(of: node) {
      switch nodes[child].kind {
      case .binding, .expression: pattern = child
      case .annotation: written = type(inside: child)
      case .initialValue: value = expression(at: child, expecting: written ?? .unknown)
      case .attribute: _ = walkAttribute(at: child)
      case .accessor: walkAccessor(at: child, of: written ?? value)
      default: break
      }
    }
    guard let pattern else { return }
    let type = written ?? value
    match(pattern, with: nodes[node].kind == .optionalBinding ? type.unwrapped : type)
  }

  func walkAccessor(at node: Int, of type: InferredType) {
    let names = table.system.names
    let outer = (context.result, context.returned, locals.count)
    let isGetter = nodes[node].name == names.getter
    context.result = isGetter ? type : .unknown
    if !isGetter {
      let name = nodes[node].name == names.didSet ? names.oldValue : names.newValue
      locals.append(Local(name: name, type: type, isConditional: false))
    }
    for child in nodes.children(of: node) {
      if nodes[child].kind == .binding { declare(child, as: type) }
      if nodes[child].kind == .thrownType { _ = self.type(inside: child) }
      if nodes[child].kind == .block { walkBlock(at: child, expecting: context.result) }
    }
    (context.result, context.returned) = (outer.0, outer.1)
    locals.truncate(to: outer.2)
  }

  // MARK: Conditions and loops

  private func walkCondition(at node: Int) {
    if nodes[node].kind == .expression {
      _ = expression(at: node, expecting: .unknown)
    } else {
      walkVariable(at: node)
    }
  }

  func walkIf(at node: Int, expecting expected: InferredType) -> InferredType {
    var result: InferredType?
    let mark = locals.count
    for branch in nodes.children(of: node) {
      for child in nodes.children(of: branch) {
        guard nodes[child].kind == .block else {
          walkCondition(at: child)
          continue
        }
        let type = walkBlock(at: child, expecting: expected)
        result = result.map { join(branch: type, with: $0) } ?? type
      }
      locals.truncate(to: mark)
    }
    return result ?? .unknown
  }

  private func walkGuard(at node: Int) {
    // The `else` block is walked first, since it cannot see what the conditions bind.
    if let block = nodes.child(.block, of: node) { walkBlock(at: block) }
    for child in nodes.children(of: node) where nodes[child].kind != .block { walkCondition(at: child) }
  }

  private func walkFor(at node: Int) {
    let mark = locals.count
    var element = InferredType.unknown
    if let sequence = nodes.child(.initialValue, of: node) {
      element = elementType(of: expression(at: sequence, expecting: .unknown))
      noteImplicitUse(.iteration, at: nodes[sequence].start)
    }
    if let annotation = nodes.child(.annotation, of: node) { element = type(inside: annotation) }
    for child in nodes.children(of: node) {
      switch nodes[child].kind {
      case .binding, .expression: match(child, with: element)
      case .whereClause: _ = expression(at: child, expecting: .unknown)
      case .block: walkBlock(at: child)
      default: break
      }
    }
    locals.truncate(to: mark)
  }

  func walkSwitch(at node: Int, expecting expected: InferredType) -> InferredType {
    var subject = InferredType.unknown
    var result: InferredType?
    for child in nodes.children(of: node) {
      guard nodes[child].kind == .switchCase else {
        subject = expression(at: child, expecting: .unknown)
        continue
      }
      let type = walkCase(at: child, subject: subject, expecting: expected)
      result = result.map { join(branch: type, with: $0) } ?? type
    }
    return result ?? .unknown
  }

  private func walkCase(at node: Int, subject: InferredType, expecting expected: InferredType) -> InferredType {
    let mark = locals.count
    defer { locals.truncate(to: mark) }
    if nodes[node].kind == .catchClause, nodes[node &+ 1].kind == .block {
      locals.append(Local(name: table.system.names.error, type: .unknown, isConditional: false))
    }
    var result = InferredType.unknown
    for child in nodes.children(of: node) {
      switch nodes[child].kind {
      case .block: result = walkBlock(at: child, expecting: expected)
      case .whereClause: _ = expression(at: child, expecting: .unknown)
      default: match(child, with: subject)
      }
    }
    return result
  }
}
