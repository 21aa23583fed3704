import LintelSyntax

// Matching the arguments of a call with the parameters of its candidates.
extension Resolver {
  func hasLabels(_ call: Int) -> Bool {
    for argument in nodes.children(of: call) where nodes[argument].name != .absent { return true }
    return false
  }

  /// Whether the labels of a call suit a signature.
  @inline(__always)
  func accepts(call: Int, signature: Range<Int>) -> Bool {
    let mark = argumentMap.count
    defer { argumentMap.truncate(to: mark) }
    return mapArguments(of: call, to: signature)
  }

  /// Whether the closures, literals and `.names` among the arguments of a call may go to their parameters.
  func acceptsForms(of call: Int, signature: Range<Int>) -> Bool {
    let mark = argumentMap.count
    defer { argumentMap.truncate(to: mark) }
    guard mapArguments(of: call, to: signature) else { return false }
    for (number, argument) in nodes.children(of: call).enumerated() {
      guard let form = hint(ofArgumentAt: argument) else { continue }
      guard mayConvert(form, to: parameters[argumentMap[mark &+ number]].type) else { return false }
    }
    return true
  }

  /// Adds the position of each argument's parameter to `argumentMap`. Returns whether all of them fit.
  private func mapArguments(of call: Int, to signature: Range<Int>) -> Bool {
    var argument = call &+ 1
    let end = nodes.end(of: call)
    for index in signature {
      let parameter = parameters[index]
      guard argument < end, takes(parameterAt: index, in: signature, argument: argument, callEnd: end) else {
        if parameter.isOmissible { continue }
        return false
      }
      repeat {
        argumentMap.append(index)
        argument = nodes.end(of: argument)
      } while parameter.isVariadic && argument < end && nodes[argument].kind == .argument
        && nodes[argument].name == .absent
    }
    return argument == end
  }

  @inline(__always)
  private func takes(parameterAt index: Int, in signature: Range<Int>, argument: Int, callEnd: Int) -> Bool {
    let parameter = parameters[index]
    guard nodes[argument].kind == .trailingClosure, nodes[argument].name == .absent else {
      return nodes[argument].name == parameter.label
    }
    // The first trailing closure has no label. It passes over a parameter with a default if a later one needs it.
    guard parameter.isOmissible else { return mayBeFunction(parameter.type) }
    let next = nodes.end(of: argument)
    let nextLabel = next < callEnd ? nodes[next].name : nil
    for later in index &+ 1..<signature.upperBound {
      if parameters[later].label == nextLabel { break }
      if !parameters[later].isOmissible { return false }
      if parameter.type.kind != .function, parameters[later].type.kind == .function { return false }
    }
    return mayBeFunction(parameter.type)
  }

  private func mayBeFunction(_ type: InferredType) -> Bool {
    switch type.kind {
    case .nominal: type.id < table.systemEnd && table.rows[type.id].kind == .protocol
    case .tuple: false
    default: true
    }
  }

  // MARK: Calling

  /// Walks the arguments of a call, records the candidates that they suit, and returns the type of the result.
  func call(
    candidatesFrom mark: Int, with call: Int, at offset: UInt32, on base: InferredType, as role: DeclarationEdge.Role,
    isDoubtful: Bool
  ) -> InferredType {
    let mapMark = argumentMap.count
    let substitution = Substitution(base: base, firstBinding: bindings.count)
    defer {
      argumentMap.truncate(to: mapMark)
      bindings.truncate(to: substitution.firstBinding)
    }
    keepCandidates(from: mark) { index in
      let id = candidates[index].declaration
      candidates[index].firstMapping = argumentMap.count
      guard table.rows[id].kind != .property else {
        record(id, at: offset, .possible)
        return false
      }
      return mapArguments(of: call, to: signature(of: id))
    }
    let mayWrite = context.mayWrite
    context.mayWrite = false
    for (number, argument) in nodes.children(of: call).enumerated() {
      walk(argument: argument, number: number, candidatesFrom: mark, with: substitution, isDoubtful: isDoubtful)
    }
    context.mayWrite = mayWrite
    guard candidates.count > mark else { return .unknown }
    let isUnsure = isDoubtful && !candidates[mark].isConfirmed
    recordCandidates(from: mark, at: offset, as: role, isDoubtful: isUnsure)
    var result = self.result(of: candidates[mark], for: substitution)
    for index in mark &+ 1..<candidates.count {
      let other = self.result(of: candidates[index], for: substitution)
      result = isSame(result, other) ? result : .unknown
    }
    return isUnsure || nodes[call].flag ? .unknown : result
  }

  private func result(of candidate: Candidate, for substitution: Substitution) -> InferredType {
    let row = table.rows[candidate.declaration]
    guard row.kind == .initializer || candidate.isImplicitInitializer else {
      let result = declaredType(of: candidate.declaration)
      guard row.kind == .enumCase else { return specialize(result, for: substitution) }
      return completed(substitution.base.instance, for: substitution)
    }
    let type = completed(substitution.base.removing(.wrapping), for: substitution)
    return row.traits.contains(.isFailable) ? type.adding(.isOptional) : type
  }

  /// Gives a generic type that was written without arguments those that a call has bound.
  private func completed(_ type: InferredType, for substitution: Substitution) -> InferredType {
    guard type.kind == .nominal, type.count == 0, table.rows[type.id].traits.contains(.hasGenericParameters) else {
      return type
    }
    let mark = typeStack.count
    for member in table.members(of: type.id) where table.rows[member].kind == .genericParameter {
      let argument = specialize(InferredType(.placeholder, id: member), for: substitution)
      typeStack.append(argument)
    }
    return makeType(type, takingArgumentsFrom: mark)
  }

  private func walk(
    argument: Int, number: Int, candidatesFrom mark: Int, with substitution: Substitution, isDoubtful: Bool
  ) {
    let hasRivals = isDoubtful || candidates.count > mark &+ 1
    if hasRivals, let hint = hint(ofArgumentAt: argument) {
      narrow(candidatesFrom: mark, byArgument: number, of: hint, mayDropAll: isDoubtful)
    }
    var expected = InferredType.unknown
    for index in mark..<candidates.count {
      let parameter = parameters[argumentMap[candidates[index].firstMapping &+ number]]
      let type = specialize(parameter.type, for: substitution)
      expected = index == mark ? type : expectation(suiting: expected, and: type)
      if parameter.builder >= 0, wantsPossibleEdges, nodes[argument &+ 1].kind == .closure {
        recordLanguageMembers(of: InferredType(.nominal, id: Int(parameter.builder)), at: nodes[argument].start)
      }
      if parameter.property >= 0, nodes[argument].name != .absent {
        let isSure = !isDoubtful && candidates.count == mark &+ 1
        record(Int(parameter.property), at: nodes[argument].start, isSure ? .sure : .possible, as: .memberwiseLabel)
      }
    }
    let given = expression(at: argument, expecting: isDoubtful ? .unknown : expected)
    if hasRivals { narrow(candidatesFrom: mark, byArgument: number, of: given, mayDropAll: isDoubtful) }
    for index in mark..<candidates.count {
      let parameter = parameters[argumentMap[candidates[index].firstMapping &+ number]]
      bind(parameter.type, to: given, from: substitution.firstBinding)
    }
  }

  /// What can be expected of an argument that goes to one of two parameters.
  private func expectation(suiting first: InferredType, and second: InferredType) -> InferredType {
    if isSame(first.unwrapped, second.unwrapped) { return first }
    guard first.kind == .function, second.kind == .function, first.count == second.count else { return .unknown }
    let mark = typeStack.count
    for index in 0..<first.count {
      let (one, other) = (argument(index, of: first), argument(index, of: second))
      typeStack.append(isSame(one, other) ? one : .unknown)
    }
    return makeType(first, takingArgumentsFrom: mark)
  }

  /// What the form of an argument says about it before it is walked: that it is a closure, a literal or `.name`.
  func hint(ofArgumentAt argument: Int) -> InferredType? {
    guard nodes[argument].size > 1 else { return nil }
    let first = nodes[argument &+ 1]
    if first.size &+ 1 == nodes[argument].size {
      if first.kind == .closure { return InferredType(kind: .function) }
      if first.kind == .integerLiteral { return literal(table.system.int) }
      if first.kind == .stringLiteral { return literal(table.system.string) }
    }
    guard first.kind == .implicitMember else { return nil }
    for part in nodes.children(of: argument) where nodes[part].kind.isBinary { return nil }
    return InferredType(kind: .name, name: first.name)
  }

  private func narrow(candidatesFrom mark: Int, byArgument number: Int, of given: InferredType, mayDropAll: Bool) {
    guard given.kind != .unknown else { return }
    var suited = 0
    for index in mark..<candidates.count {
      let wanted = parameters[argumentMap[candidates[index].firstMapping &+ number]].type
      candidates[index].isSuited = mayConvert(given, to: wanted)
      if candidates[index].isSuited { suited &+= 1 }
      if isOwnConcreteType(wanted), given.isNominal(wanted.id) { candidates[index].isConfirmed = true }
    }
    guard suited > 0 || mayDropAll else { return }
    keepCandidates(from: mark) { index in candidates[index].isSuited }
  }

  /// Walks the arguments of a call whose parameters are not known. Returns whether all of them are foreign.
  @discardableResult
  func walkArguments(of call: Int) -> Bool {
    let mayWrite = context.mayWrite
    context.mayWrite = false
    var areForeign = true
    for argument in nodes.children(of: call) {
      let type = expression(at: argument, expecting: .unknown)
      // `.center` can only have a type that the function itself asks for.
      let isImplicitMember = nodes[argument].size == 2 && nodes[argument &+ 1].kind == .implicitMember
      if !isImplicitMember, !isForeign(type) { areForeign = false }
    }
    context.mayWrite = mayWrite
    return areForeign
  }

  /// Walks a call of a value: a closure, a type, or something with `callAsFunction`.
  func call(_ callee: InferredType, with call: Int, at offset: UInt32) -> InferredType {
    if callee.isMetatype { return construct(callee, with: call, at: offset, as: .call) }
    guard callee.kind == .function else { return callAsFunction(callee, with: call, at: offset) }
    for (number, argument) in nodes.children(of: call).enumerated() {
      let isParameter = number < callee.count &- 1
      _ = expression(at: argument, expecting: isParameter ? self.argument(number, of: callee) : .unknown)
    }
    return result(of: callee)
  }

  private func callAsFunction(_ callee: InferredType, with call: Int, at offset: UInt32) -> InferredType {
    let mark = candidates.count
    defer { candidates.truncate(to: mark) }
    let entries = table.names.entries(named: table.system.names.callAsFunction)
    if !entries.isEmpty { _ = collectMembers(entries, of: callee, usage: .call(call), receiver: .value, from: mark) }
    if hasMatch(from: mark) {
      return self.call(candidatesFrom: mark, with: call, at: offset, on: callee, as: .call, isDoubtful: false)
    }
    noteImplicitUse(.call, at: offset)
    walkArguments(of: call)
    return .unknown
  }
}
