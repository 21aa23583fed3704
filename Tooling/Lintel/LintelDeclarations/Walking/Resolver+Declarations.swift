import LintelSyntax

extension Resolver {
  /// How much of a declaration is walked.
  enum DeclarationPart {
    case whole
    /// Its attributes, constraints and types, without values, bodies and members.
    case signature
  }

  func walkDeclaration(at node: Int) {
    if unitSearch != nil, hasFoundAllUnits() { return }
    guard enter() else { return }
    let outer = context
    let mark = locals.count
    let id = table.files[context.file].firstDeclaration &+ nodes[node].number
    context.declaration = id
    context.mayWrite = false
    context.thrown = .unknown
    if table.rows[id].kind.hasMembers, table.rows[id].traits.contains(.isLocal) { context.firstLocal = mark }
    walk(.whole, of: id)
    if wantsPossibleEdges {
      if table.rows[id].traits.contains(.isOverride) { recordOverride(by: id) }
      if table.rows[id].kind == .class { recordInheritedInitializers(of: id) }
      if table.rows[id].traits.contains(.hasCustomAttribute) { recordInitializersForMacro(on: id) }
    }
    locals.truncate(to: mark)
    context = outer
    leave()
  }

  /// Walks a declaration, which must be that of the context.
  func walk(_ part: DeclarationPart, of id: Int) {
    let row = table.rows[id]
    // The generic parameters of a type are part of its header.
    let header = row.kind == .genericParameter ? context.headerOf : row.kind.hasMembers ? id : -1
    var type: InferredType?
    for child in nodes.children(of: Int(row.node)) {
      context.region = .signature
      context.headerOf = header
      switch nodes[child].kind {
      case .annotation: type = self.type(inside: child)
      case .parameter where part == .whole: walkParameter(at: child)
      case .parameter: walkSignature(ofParameterAt: child)
      case .attribute: walkAttribute(at: child, ofDeclarationAt: Int(row.node))
      case .thrownType: context.thrown = self.type(inside: child)
      case .inheritance:
        context.region = .inheritance
        for supertype in nodes.children(of: child) { _ = self.type(at: supertype) }
      case .genericRequirement:
        context.headerOf = -1
        for side in nodes.children(of: child) { _ = self.type(at: side) }
      case .declaration where table.rows[id &+ 1].kind == .genericParameter && isGenericParameter(at: child):
        walkDeclaration(at: child)
      case _ where part == .signature: break
      default: walkCode(at: child, of: id, type: &type)
      }
    }
  }

  private func isGenericParameter(at node: Int) -> Bool {
    table.files[context.file].declarations[nodes[node].number].kind == .genericParameter
  }

  @inline(__always)
  private func walkCode(at node: Int, of id: Int, type: inout InferredType?) {
    context.headerOf = -1
    context.region = .body
    switch nodes[node].kind {
    case .declaration: walkDeclaration(at: node)
    case .block:
      context.result = type ?? .unknown
      walkBlock(at: node, expecting: context.result)
    case .accessor: walkAccessor(at: node, of: type ?? .unknown)
    case .initialValue:
      context.region = .initialValue
      let value = expression(at: node, expecting: type ?? .unknown)
      type = type ?? value
    // A macro among the members, or code that does not compile.
    default: _ = walkStatement(at: node, expecting: .unknown)
    }
  }

  private func walkSignature(ofParameterAt node: Int) {
    for child in nodes.children(of: node) {
      if nodes[child].kind == .annotation { _ = type(inside: child) }
      if nodes[child].kind == .attribute { _ = walkAttribute(at: child) }
    }
  }

  // MARK: Attributes

  /// Walks a property wrapper, a result builder, a global actor or a macro. Returns the wrapper's type.
  @discardableResult
  func walkAttribute(at node: Int, ofDeclarationAt declaration: Int? = nil) -> InferredType {
    let name = node &+ 1
    var position = name
    let isPlain = nodes[name].size == 1
    let isMacro =
      isPlain
      && table.names.entries(named: nodes[name].name).contains { table.rows[Int($0.declaration)].kind == .macro }
    var wrapper = isMacro ? lookUp(nameAt: name, usage: .attribute, position: &position).instance : type(at: name)
    if wrapper.kind == .function { wrapper = .unknown }
    recordLanguageMembers(of: wrapper, at: nodes[name].start)
    guard let call = nodes.child(.call, of: node) else { return wrapper }
    let region = context.region
    context.region = region == .signature ? .initialValue : region
    defer { context.region = region }
    // The initializer of a wrapper also takes the property's value, which is not written among its arguments.
    let hasValue = declaration.flatMap { nodes.child(.initialValue, of: $0) } != nil
    guard wrapper.kind == .nominal, !hasValue else {
      walkArguments(of: call)
      return wrapper
    }
    return construct(wrapper, with: call, at: nodes[name].start, as: .call)
  }

  /// Records the members that the language calls on the type of an attribute.
  func recordLanguageMembers(of type: InferredType, at offset: UInt32) {
    guard context.records else { return }
    for index in ancestry(of: type) where ancestors[index].owner >= 0 {
      let ancestor = ancestors[index]
      let isOwnType = ancestor.type.name == type.name
      guard isOwnType || !table.isOutside(owner: ancestor.owner) else { continue }
      for body in table.bodies(of: ancestor.owner) where body >= table.systemEnd {
        for member in table.members(of: body) {
          let row = table.rows[member]
          let isCalled =
            row.kind == .initializer || row.kind == .subscript || table.system.isCalledByAttribute(row.name)
          if isCalled, canUse(member) { record(member, at: offset, .possible, as: .language) }
        }
      }
      if ancestor.conformance >= 0 { record(ancestor.conformance, at: offset, .possible, as: .conformance) }
    }
    guard isOwnConcreteType(type), hasImplicitInitializer(type.id) else { return }
    let wrappedValues = table.names.entries(named: table.system.names.wrappedValue)
    if !wrappedValues.positions(ownedBy: type.id).isEmpty {
      record(type.id, at: offset, .possible, as: .implicitInitializer)
    }
  }

  /// The macro of a test makes an instance of the type that the test is in.
  private func recordInitializersForMacro(on member: Int) {
    let owner = table.owner(ofMember: member)
    guard table.rows[member].kind == .function, owner >= 0, !table.isOutside(owner: owner) else { return }
    let offset = syntax(of: member).nameStart
    let entries = table.names.entries(named: table.system.names.initializer)
    guard
      nodes.children(of: Int(table.rows[member].node)).contains(where: { nodes[$0].name == table.system.names.test })
    else { return }
    for position in entries.positions(ownedBy: owner) {
      record(Int(entries[position].declaration), at: offset, .possible, as: .language)
    }
    if hasImplicitInitializer(owner) { record(owner, at: offset, .possible, as: .implicitInitializer) }
  }

  // MARK: Subclasses

  private func recordOverride(by member: Int) {
    let body = Int(table.rows[member].parent)
    let owner = Int(table.rows[body].owner)
    guard owner >= 0 else { return }
    let offset = syntax(of: member).nameStart
    let entries = table.names.entries(named: table.rows[member].name)
    let type = selfType(in: body)
    var isFound = false
    for index in ancestry(of: type).dropFirst() where ancestors[index].owner >= 0 && !isFound {
      for position in entries.positions(ownedBy: ancestors[index].owner) {
        let other = Int(entries[position].declaration)
        guard !table.isRequirement(other), haveSameSignature(member, other, comparingTypes: false) else { continue }
        guard table.rows[other].isStatic == table.rows[member].isStatic else { continue }
        record(other, at: offset, .possible, as: .override)
        isFound = table.rows[ancestors[index].owner < table.rows.count ? ancestors[index].owner : 0].kind == .class
      }
    }
    guard !isFound, hiddenMembers(of: type).contains(.ofUnknownType) else { return }
    for entry in table.outsideMembers.entries(named: table.rows[member].name) where canUse(Int(entry.declaration)) {
      record(Int(entry.declaration), at: offset, .possible, as: .override)
    }
  }

  /// A subclass inherits the initializers of its superclass, or calls the one that takes no arguments by itself.
  private func recordInheritedInitializers(of subclass: Int) {
    var heir = subclass
    let offset = syntax(of: subclass).nameStart
    let inheritsAll = hasImplicitInitializer(subclass)
    for _ in ancestry(of: InferredType(.nominal, id: Int(table.rows[subclass].owner))) {
      guard let parent = superclass(of: heir), isOwnConcreteType(parent) else { return }
      for member in table.members(of: parent.id) where table.rows[member].kind == .initializer {
        let traits = table.rows[member].traits
        let isDesignated = !traits.contains(.isConvenience)
        let isNeeded = traits.contains(.isRequired) || (isDesignated && (inheritsAll || signature(of: member).isEmpty))
        if isNeeded, canUse(member) { record(member, at: offset, .possible, as: .language) }
      }
      guard hasImplicitInitializer(parent.id) else { return }
      if superclass(of: parent.id)?.kind != .nominal {
        record(parent.id, at: offset, .possible, as: .implicitInitializer)
      }
      heir = parent.id
    }
  }

  func syntax(of id: Int) -> DeclarationSyntax {
    let file = table.files[Int(table.rows[id].file)]
    return file.declarations[id &- file.firstDeclaration]
  }
}
