import LintelSyntax

/// A parameter, as a call sees it.
struct CallableParameter {
  /// `.absent` for a parameter that takes no label.
  let label: Name
  /// The type of one argument: the element of a variadic parameter, and the result of an autoclosure.
  let type: InferredType
  let isOmissible: Bool
  let isVariadic: Bool
  /// For a memberwise initializer, the property that it sets. Otherwise -1.
  var property: Int32 = -1
  /// The type of the repository that its attribute names, such as a result builder. Otherwise -1.
  var builder: Int32 = -1
}

// The types of declarations. Each is worked out once, where it is declared.
extension Resolver {
  /// The type that a type's name stands for, the type of a property, or the result of something that is called.
  @inline(__always)
  func declaredType(of id: Int) -> InferredType {
    if table.rows[id].kind.isNominalType { return InferredType(.nominal, id: Int(table.rows[id].owner)) }
    if declaredTypes[id] == 0 { findDeclaredType(of: id) }
    return typeArguments[Int(declaredTypes[id])]
  }

  private func findDeclaredType(of id: Int) {
    // A type that depends on itself is unknown.
    declaredTypes[id] = Self.unknownTypeIndex
    guard enter() else { return }
    defer { leave() }
    let outer = switchContext(to: id)
    let type = writtenOrInferredType(of: id).removing(.isLiteral)
    restore(outer)
    declaredTypes[id] = Int32(truncatingIfNeeded: typeArguments.count)
    typeArguments.append(type)
  }

  private func writtenOrInferredType(of id: Int) -> InferredType {
    let row = table.rows[id]
    let node = Int(row.node)
    switch row.kind {
    case .genericParameter, .associatedtype: return InferredType(.placeholder, id: id)
    case .extension: return selfType(in: id)
    case .enumCase, .initializer:
      let type = selfType(in: Int(row.parent))
      return row.traits.contains(.isFailable) ? type.adding(.isOptional) : type
    default: break
    }
    guard !row.traits.contains(.isDestructured) else { return .unknown }
    if let annotation = nodes.child(.annotation, of: node) { return type(inside: annotation) }
    guard row.kind == .property else { return id < table.systemEnd ? .foreign : InferredType(kind: .tuple) }
    if let value = nodes.child(.initialValue, of: node) { return expression(at: value, expecting: .unknown) }
    return id < table.systemEnd ? .foreign : wrappedType(ofPropertyAt: node)
  }

  /// The type of `@Environment(\.locale) var locale`, which only its wrapper tells.
  private func wrappedType(ofPropertyAt node: Int) -> InferredType {
    guard let attribute = nodes.child(.attribute, of: node) else { return .unknown }
    let wrapper = walkAttribute(at: attribute)
    return memberValueType(named: table.system.names.wrappedValue, of: wrapper)
  }

  /// The type of a property of a type, without recording a use of it.
  func memberValueType(named name: Name, of base: InferredType) -> InferredType {
    let entries = table.names.entries(named: name)
    for index in ancestry(of: base) where ancestors[index].owner >= 0 {
      guard let position = entries.positions(ownedBy: ancestors[index].owner).first else { continue }
      return specialize(declaredType(of: Int(entries[position].declaration)), on: base)
    }
    return .unknown
  }

  /// What `self` is inside a type or an extension.
  func selfType(in body: Int) -> InferredType {
    let owner = Int(table.rows[body].owner)
    guard owner >= 0 else { return .unknown }
    guard owner < table.rows.count else { return InferredType(kind: .outside, name: table.rows[body].name) }
    let type = InferredType(.nominal, id: owner).adding(.isSelf)
    return table.rows[owner].traits.contains(.hasGenericParameters) ? genericSelfType(type, in: body) : type
  }

  private func genericSelfType(_ type: InferredType, in body: Int) -> InferredType {
    // `extension [Card]` says what the arguments are.
    let annotation = table.files[Int(table.rows[body].file)].nodes.child(.annotation, of: Int(table.rows[body].node))
    if let annotation, context.headerOf != body, enter() {
      let outer = switchContext(to: body)
      context.headerOf = body
      let written = self.type(inside: annotation)
      restore(outer)
      leave()
      if written.isOptional || (written.isNominal(type.id) && written.count > 0) { return written }
    }
    let mark = typeStack.count
    for member in table.members(of: type.id) where table.rows[member].kind == .genericParameter {
      typeStack.append(InferredType(.placeholder, id: member))
    }
    guard type.id == table.system.optional else { return makeType(type, takingArgumentsFrom: mark) }
    return typeStack.removeLast().adding(.isOptional)
  }

  // MARK: Parameters

  /// The positions in `parameters` of those of a function, a subscript or an enum case. For a type, those of the
  /// initializer that the compiler writes for it.
  @inline(__always)
  func signature(of id: Int) -> Range<Int> {
    if signatures[id].start == 0 { findSignature(of: id) }
    let found = signatures[id]
    return Range(uncheckedBounds: (Int(found.start), Int(found.start &+ found.count)))
  }

  private func findSignature(of id: Int) {
    signatures[id] = (1, 0)
    let mark = parameterStack.count
    if table.rows[id].kind == .struct {
      for member in table.members(of: id) { pushMemberwiseParameter(for: member) }
    } else {
      let outer = switchContext(to: id)
      for child in nodes.children(of: Int(table.rows[id].node)) where nodes[child].kind == .parameter {
        let parameter = parameter(at: child)
        parameterStack.append(parameter)
      }
      restore(outer)
    }
    signatures[id] = (Int32(truncatingIfNeeded: parameters.count), Int32(parameterStack.count - mark))
    for index in mark..<parameterStack.count { parameters.append(parameterStack[index]) }
    parameterStack.truncate(to: mark)
  }

  private func parameter(at node: Int) -> CallableParameter {
    var type = InferredType.unknown
    var isVariadic = false
    if let annotation = nodes.child(.annotation, of: node) {
      type = self.type(inside: annotation)
      let written = annotation &+ 1
      isVariadic = nodes[written].kind == .arrayType && nodes[written].flag
      if isVariadic { type = argument(0, of: type) }
      let isAutoclosure =
        nodes[written].kind == .attributedType
        && nodes.children(of: written).contains { nodes[$0].name == table.system.names.autoclosure }
      if isAutoclosure { type = result(of: type) }
    }
    return CallableParameter(
      label: nodes[node].name, type: type, isOmissible: nodes[node].flag, isVariadic: isVariadic,
      builder: attributeType(of: node))
  }

  /// The id of the type of the repository that the first attribute inside a node names, or -1.
  private func attributeType(of node: Int) -> Int32 {
    let type = nodes.child(.attribute, of: node).map { self.type(inside: $0) } ?? .unknown
    return isOwnConcreteType(type) ? Int32(type.id) : -1
  }

  func attributeType(ofDeclaration id: Int) -> Int32 {
    guard table.rows[id].traits.contains(.hasCustomAttribute) else { return -1 }
    let outer = switchContext(to: id)
    defer { restore(outer) }
    return attributeType(of: Int(table.rows[id].node))
  }

  private func pushMemberwiseParameter(for member: Int) {
    let row = table.rows[member]
    guard row.kind == .property, row.traits.contains(.isStored), !row.traits.contains(.isStatic) else { return }
    let value = table.files[Int(row.file)].nodes.child(.initialValue, of: Int(row.node))
    let hasValue = value != nil || row.traits.contains(.isDestructured)
    guard !hasValue || row.traits.contains(.isVariable) else { return }
    // A wrapper may take its own type, a closure or nothing, and an alias may hide an optional.
    let isWrapped = row.traits.contains(.hasCustomAttribute)
    let declared = declaredType(of: member)
    let isClosure = declared.kind == .function
    let mayBeOptional = row.traits.contains(.isVariable) && (declared.isOptional || isUnwrappedOptional(member))
    parameterStack.append(
      CallableParameter(
        label: row.name,
        type: isWrapped && !isClosure ? .unknown : declared,
        isOmissible: hasValue || isWrapped || mayBeOptional,
        isVariadic: false,
        property: Int32(member),
        builder: attributeType(ofDeclaration: member)))
  }

  private func isUnwrappedOptional(_ property: Int) -> Bool {
    let nodes = table.files[Int(table.rows[property].file)].nodes
    guard let annotation = nodes.child(.annotation, of: Int(table.rows[property].node)) else { return false }
    return nodes[annotation + 1].kind == .optionalType
  }

  /// Whether the compiler writes a memberwise or a default initializer for the type.
  func hasImplicitInitializer(_ type: Int) -> Bool {
    let kind = table.rows[type].kind
    guard kind == .struct || kind == .class || kind == .actor else { return false }
    for member in table.members(of: type) where table.rows[member].kind == .initializer {
      if !table.rows[member].traits.contains(.isConvenience) { return false }
    }
    return true
  }
}
