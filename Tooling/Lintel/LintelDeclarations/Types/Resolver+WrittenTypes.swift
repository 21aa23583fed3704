import LintelSyntax

// The types that the source writes out.
extension Resolver {
  /// The type inside an annotation, or any other node that holds one type.
  @inline(__always)
  func type(inside node: Int) -> InferredType {
    nodes[node].size > 1 ? type(at: node &+ 1) : .unknown
  }

  func type(at node: Int) -> InferredType {
    guard enter() else { return .unknown }
    defer { leave() }
    switch nodes[node].kind {
    case .namedType: return namedType(at: node)
    case .optionalType: return type(inside: node).adding(nodes[node].flag ? [] : .isOptional)
    case .arrayType: return compoundType(InferredType(.nominal, id: table.system.array), at: node)
    case .dictionaryType: return compoundType(InferredType(.nominal, id: table.system.dictionary), at: node)
    case .compositionType: return compoundType(InferredType(kind: .composition), at: node)
    case .tupleType: return tupleType(at: node)
    case .functionType: return functionType(at: node)
    case .attributedType: return attributedType(at: node)
    default: return .unknown
    }
  }

  /// Gives a type the children of a node as its arguments.
  func compoundType(_ head: InferredType, at node: Int) -> InferredType {
    let mark = typeStack.count
    for child in nodes.children(of: node) {
      let argument = type(at: child)
      typeStack.append(argument)
    }
    return makeType(head, takingArgumentsFrom: mark)
  }

  private func namedType(at node: Int) -> InferredType {
    var position = node &+ 1
    var current = lookUp(nameAt: node, usage: .type, position: &position).instance
    var declaration = lastTypeDeclaration
    guard nodes[node].size > 1 else { return current }
    for child in nodes.children(of: node) {
      var arguments: Int? = child
      if nodes[child].kind == .memberType {
        if nodes[child].name == table.system.names.metatype {
          current = current.metatype
          continue
        }
        current = member(at: child, of: current.metatype, usage: .type, position: &position).instance
        declaration = lastTypeDeclaration
        arguments = nodes.child(.genericArguments, of: child)
      }
      if let arguments { current = apply(genericArgumentsAt: arguments, to: current, declaredBy: declaration) }
    }
    return current
  }

  /// - Parameter declaration: The declaration that the name before the arguments means, or -1.
  func apply(genericArgumentsAt node: Int, to head: InferredType, declaredBy declaration: Int) -> InferredType {
    let applied = compoundType(head, at: node)
    guard applied.kind == head.kind else { return .unknown }
    if declaration >= 0, table.rows[declaration].kind == .typealias {
      let firstBinding = bindings.count
      defer { bindings.truncate(to: firstBinding) }
      for (position, parameter) in table.members(of: declaration).enumerated() {
        bindings.append((parameter, argument(position, of: applied)))
      }
      // An alias with no parameters of its own passes the arguments on, as `typealias List = Array` does.
      guard bindings.count > firstBinding else { return head.kind == .nominal && head.count == 0 ? applied : .unknown }
      let target = declaredType(of: declaration)
      let substitution = Substitution(base: .unknown, firstBinding: firstBinding)
      return specialize(target, for: substitution).adding(head.flags.intersection(.isMetatype))
    }
    if head.isNominal(table.system.optional) {
      return argument(0, of: applied).adding(head.flags.intersection(.isMetatype).union(.isOptional))
    }
    return head.kind == .nominal || head.kind == .outside ? applied : .unknown
  }

  private func tupleType(at node: Int) -> InferredType {
    let mark = typeStack.count
    for element in nodes.children(of: node) {
      let type = type(inside: element)
      typeStack.append(InferredType(kind: .name, name: nodes[element].name))
      typeStack.append(type)
    }
    return makeTuple(takingElementsFrom: mark)
  }

  /// One element in parentheses is no tuple.
  func makeTuple(takingElementsFrom mark: Int) -> InferredType {
    guard typeStack.count == mark &+ 2 else { return makeType(InferredType(kind: .tuple), takingArgumentsFrom: mark) }
    defer { typeStack.truncate(to: mark) }
    return typeStack[mark &+ 1]
  }

  private func functionType(at node: Int) -> InferredType {
    let mark = typeStack.count
    var result = InferredType.unknown
    for child in nodes.children(of: node) {
      if child == node &+ 1 {
        for element in nodes.children(of: child) {
          let parameter = type(inside: element)
          typeStack.append(parameter)
        }
      } else if nodes[child].kind == .thrownType {
        _ = type(inside: child)
      } else {
        result = type(at: child)
      }
    }
    typeStack.append(result)
    return makeType(InferredType(kind: .function), takingArgumentsFrom: mark)
  }

  private func attributedType(at node: Int) -> InferredType {
    var written = InferredType.unknown
    for child in nodes.children(of: node) {
      if nodes[child].kind == .attribute { _ = walkAttribute(at: child) }
      if nodes[child].kind.isType { written = type(at: child) }
    }
    return written
  }
}
