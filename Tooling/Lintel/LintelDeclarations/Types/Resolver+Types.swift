import LintelSyntax

// Making, comparing and specializing types.
extension Resolver {
  /// What the placeholders in the type of a member stand for.
  struct Substitution {
    /// The type that the member is used on.
    let base: InferredType
    /// Where the bindings of this call start.
    let firstBinding: Int
  }

  /// Types with more arguments than this, at all depths together, count as unknown. It keeps every walk of a type short.
  private static let largestType: Int = 96

  @inline(__always)
  func argument(_ index: Int, of type: InferredType) -> InferredType {
    index >= 0 && index < type.count ? typeArguments[Int(type.firstArgument) &+ index] : .unknown
  }

  @inline(__always)
  func result(of function: InferredType) -> InferredType {
    function.kind == .function ? argument(function.count &- 1, of: function) : .unknown
  }

  /// Gives a type the arguments that are on the stack from `mark` on, and takes them off it.
  func makeType(_ head: InferredType, takingArgumentsFrom mark: Int) -> InferredType {
    defer { typeStack.truncate(to: mark) }
    var type = head.removing(.hasPlaceholder)
    var size = 0
    for index in mark..<typeStack.count { size &+= self.size(of: typeStack[index]) }
    guard size <= Self.largestType else { return .unknown }
    type.firstArgument = Int32(truncatingIfNeeded: typeArguments.count)
    type.argumentCount = UInt16(truncatingIfNeeded: typeStack.count &- mark)
    for index in mark..<typeStack.count {
      let argument = typeStack[index].removing(.isLiteral)
      if argument.isAbstract { type = type.adding(.hasPlaceholder) }
      typeArguments.append(argument)
    }
    return type
  }

  func makeType(_ declaration: Int, of first: InferredType, _ second: InferredType? = nil) -> InferredType {
    let mark = typeStack.count
    typeStack.append(first)
    if let second { typeStack.append(second) }
    return makeType(InferredType(.nominal, id: declaration), takingArgumentsFrom: mark)
  }

  private func size(of type: InferredType) -> Int {
    var size = 1
    for index in 0..<type.count { size &+= self.size(of: argument(index, of: type)) }
    return size
  }

  func isSame(_ first: InferredType, _ second: InferredType) -> Bool {
    guard first.kind == second.kind, first.name == second.name, first.count == second.count else { return false }
    guard first.flags.intersection(.wrapping) == second.flags.intersection(.wrapping) else { return false }
    for index in 0..<first.count where !isSame(argument(index, of: first), argument(index, of: second)) {
      return false
    }
    return true
  }

  /// The type of a value that has one type or the other.
  func common(_ first: InferredType, _ second: InferredType) -> InferredType {
    if isSame(first.unwrapped, second.unwrapped) {
      let plain = first.isLiteral ? second : first
      return first.isOptional || second.isOptional ? plain.adding(.isOptional) : plain
    }
    if first.isLiteral != second.isLiteral { return first.isLiteral ? second : first }
    return isForeign(first) && isForeign(second) ? .foreign : .unknown
  }

  /// Whether no type of the repository is part of it.
  func isForeign(_ type: InferredType) -> Bool {
    guard type.kind == .nominal else { return type.kind == .foreign }
    guard type.id < table.systemEnd, table.rows[type.id].kind != .protocol else { return false }
    guard table.rows[type.id].traits.contains(.hasGenericParameters) else { return true }
    return type.count > 0 && (0..<type.count).allSatisfy { isForeign(argument($0, of: type)) }
  }

  /// Whether it is a struct, class, enum or actor of the repository.
  @inline(__always)
  func isOwnConcreteType(_ type: InferredType) -> Bool {
    type.kind == .nominal && type.id >= table.systemEnd && table.rows[type.id].kind != .protocol
  }

  // MARK: Generics

  @inline(__always)
  func specialize(_ type: InferredType, for substitution: Substitution) -> InferredType {
    type.isAbstract ? specializeAbstract(type, for: substitution) : type
  }

  @inline(__always)
  func specialize(_ type: InferredType, on base: InferredType) -> InferredType {
    specialize(type, for: Substitution(base: base, firstBinding: bindings.count))
  }

  private func specializeAbstract(_ type: InferredType, for substitution: Substitution) -> InferredType {
    guard enter() else { return .unknown }
    defer { leave() }
    let wrapping = type.flags.intersection(.wrapping)
    if type.flags.contains(.isSelf) {
      return substitution.base.removing(.wrapping.union(.isLiteral)).adding(wrapping)
    }
    if type.kind == .placeholder, type.count == 1 {
      let root = specialize(argument(0, of: type), for: substitution)
      return memberType(named: table.rows[type.id].name, of: root).adding(wrapping)
    }
    if type.kind == .placeholder { return replacement(for: type.id, in: substitution).adding(wrapping) }
    let mark = typeStack.count
    for index in 0..<type.count {
      let specialized = specialize(argument(index, of: type), for: substitution)
      typeStack.append(specialized)
    }
    return makeType(type, takingArgumentsFrom: mark)
  }

  private func replacement(for placeholder: Int, in substitution: Substitution) -> InferredType {
    for index in substitution.firstBinding..<bindings.count where bindings[index].placeholder == placeholder {
      return bindings[index].type
    }
    let base = substitution.base
    let row = table.rows[placeholder]
    if row.kind == .associatedtype { return memberType(named: row.name, of: base) }
    let parent = Int(row.parent)
    let position = genericPosition(of: placeholder)
    if base.isNominal(parent) { return argument(position, of: base) }
    if table.rows[parent].kind.isNominalType {
      for index in ancestry(of: base) where ancestors[index].owner == parent {
        return specialize(argument(position, of: ancestors[index].type), on: base)
      }
    }
    // The parameter of an outer type means the same anywhere inside that type.
    let isInScope = table.rows[parent].kind.isNominalType && isInside(owner: parent)
    return isInScope ? InferredType(.placeholder, id: placeholder) : .unknown
  }

  private func genericPosition(of parameter: Int) -> Int {
    var position = 0
    for member in table.members(of: Int(table.rows[parameter].parent)) {
      if member == parameter { break }
      if table.rows[member].kind == .genericParameter { position &+= 1 }
    }
    return position
  }

  private func isInside(owner: Int) -> Bool {
    var scope = context.declaration
    while scope >= 0, table.rows[scope].owner != owner { scope = Int(table.rows[scope].parent) }
    return scope >= 0
  }

  /// Learns what the generic parameters in a parameter's type stand for, from the type of its argument.
  func bind(_ parameter: InferredType, to given: InferredType, from firstBinding: Int) {
    guard parameter.isAbstract, given.kind != .unknown, !parameter.flags.contains(.isSelf) else { return }
    if parameter.kind == .placeholder {
      guard table.rows[parameter.id].kind == .genericParameter else { return }
      let type = given.removing(parameter.flags.intersection(.wrapping))
      for index in firstBinding..<bindings.count where bindings[index].placeholder == parameter.id {
        bindings[index].type = common(bindings[index].type, type)
        return
      }
      return bindings.append((parameter.id, type))
    }
    if parameter.kind == .function {
      return bind(result(of: parameter), to: result(of: given), from: firstBinding)
    }
    if parameter.kind == .nominal, table.system.isKeyPath(parameter.id), given.kind == .function {
      return bind(argument(1, of: parameter), to: result(of: given), from: firstBinding)
    }
    if parameter.kind == given.kind, parameter.name == given.name {
      for index in 0..<parameter.count {
        bind(argument(index, of: parameter), to: argument(index, of: given), from: firstBinding)
      }
    } else if isSequenceProtocol(parameter) {
      bind(argument(0, of: parameter), to: elementType(of: given), from: firstBinding)
    }
  }

  /// Whether it is `some Sequence<Element>`, or another protocol of the system with one primary associated type.
  func isSequenceProtocol(_ type: InferredType) -> Bool {
    type.kind == .nominal && type.count > 0 && type.id < table.systemEnd && table.rows[type.id].kind == .protocol
  }

  /// Whether it is in an extension with a `where` clause.
  @inline(__always)
  func isConstrained(_ member: Int) -> Bool {
    let parent = table.rows[Int(table.rows[member].parent)]
    return parent.kind == .extension && parent.traits.contains(.hasWhereClause)
  }
}
