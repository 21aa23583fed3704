import LintelSyntax

extension Resolver {
  func closure(at node: Int, expecting wanted: InferredType) -> InferredType {
    let outer = context
    let mark = locals.count
    let expected = wanted.kind == .function ? wanted : .unknown
    context.thrown = .unknown
    var written: InferredType?
    var body = InferredType.unknown
    var parameterCount = 0
    for child in nodes.children(of: node) where nodes[child].kind == .parameter { parameterCount &+= 1 }
    var number = 0
    for child in nodes.children(of: node) {
      switch nodes[child].kind {
      case .block:
        context.closure = expected
        context.closureUsesSeveralParameters = nodes[node].flag
        context.result = written ?? result(of: expected)
        context.returned = nil
        body = walkBlock(at: child, expecting: context.result)
      case .parameter:
        let given = parameter(number, of: expected, isOneOfSeveral: parameterCount > 1)
        walkParameter(at: child, inferred: given)
        number &+= 1
      case .capture:
        let type = expression(at: child, expecting: .unknown)
        locals.append(Local(name: nodes[child].name, type: type, isConditional: false))
      case .annotation: written = type(inside: child)
      case .thrownType: context.thrown = type(inside: child)
      case .attribute: _ = walkAttribute(at: child)
      default: break
      }
    }
    let result = written ?? context.returned ?? body
    locals.truncate(to: mark)
    context = outer
    let first = typeStack.count
    typeStack.append(result)
    return makeType(InferredType(kind: .function), takingArgumentsFrom: first)
  }

  func anonymousParameter(_ number: Int) -> InferredType {
    parameter(number, of: context.closure, isOneOfSeveral: context.closureUsesSeveralParameters)
  }

  /// A closure with several parameters can take the elements of one tuple.
  private func parameter(_ number: Int, of function: InferredType, isOneOfSeveral: Bool) -> InferredType {
    guard function.kind == .function else { return .unknown }
    guard isOneOfSeveral, function.count == 2 else {
      return number < function.count &- 1 ? argument(number, of: function) : .unknown
    }
    let tuple = argument(0, of: function)
    return tuple.kind == .tuple ? argument(number &* 2 &+ 1, of: tuple) : .unknown
  }

  /// Walks a parameter of a function or a closure, and declares its name.
  func walkParameter(at node: Int, inferred: InferredType = .unknown) {
    var type = inferred
    for child in nodes.children(of: node) {
      switch nodes[child].kind {
      case .annotation: type = self.type(inside: child)
      case .attribute: _ = walkAttribute(at: child)
      case .initialValue:
        let outer = (context.region, context.firstLocal)
        if context.region == .signature { context.region = .defaultArgument }
        // A default argument cannot name the parameters before it.
        context.firstLocal = locals.count
        _ = expression(at: child, expecting: type)
        (context.region, context.firstLocal) = outer
      default: break
      }
    }
    if let binding = nodes.child(.binding, of: node) { declare(binding, as: type) }
  }
}
