import LintelDeclarations
import LintelSyntax

/// Works out the least access level that each declaration needs, by the compiler's rules.
struct AccessSolver {
  let split: ModuleSplit
  let graph: DeclarationGraph
  /// The declarations that more code will see than before, each with its new level.
  private(set) var levels: [DeclarationID: AccessLevel] = [:]
  /// The properties and subscripts whose `internal(set)` or `package(set)` is too narrow, each with the level that it needs.
  private(set) var setterLevels: [DeclarationID: AccessLevel] = [:]
  /// By type, what asks for the initializer that the compiler writes.
  var initializerUses: [DeclarationID: Set<InitializerUse>] = [:]
  var knownWitnesses: [DeclarationID: [Witness]] = [:]

  private var pending: [DeclarationID] = []
  private var changeCount: Int = 0

  init(_ split: ModuleSplit) {
    self.split = split
    graph = split.graph
  }

  mutating func solve() {
    for file in split.movedFiles + split.users {
      let level = split.level(neededBy: file)
      for edge in split.edges(ofFile: file) where split.isMoved(edge.target) { follow(edge, at: level) }
    }
    let inheritors = split.inheritors()
    // A witness can expose a type, which has witnesses of its own.
    var settledCount = -1
    while settledCount != changeCount {
      settledCount = changeCount
      while let id = pending.popLast() { spread(from: id) }
      requireWitnessesAndOverrides(among: inheritors)
      requireTypesOfInitializers()
      requireDesignatedInitializers()
    }
  }

  // MARK: Levels

  /// The level that it had in effect: no more than that of the types around it.
  func oldLevel(of id: DeclarationID) -> AccessLevel {
    guard let owner = graph.owner(of: id) else { return graph[id].access }
    let outer = oldLevel(of: owner)
    if graph.inheritsAccess(id) { return outer }
    return outer >= .public ? graph[id].access : min(outer, graph[id].access)
  }

  func newLevel(of id: DeclarationID) -> AccessLevel { levels[split.firstCopy(of: id)] ?? oldLevel(of: id) }

  mutating func require(_ target: DeclarationID, _ level: AccessLevel) {
    let id = split.firstCopy(of: target)
    guard level > .internal, takesAccess(id), level > newLevel(of: id) else { return }
    levels[id] = level
    pending.append(id)
    changeCount += 1
  }

  private func takesAccess(_ id: DeclarationID) -> Bool {
    switch graph.kind(of: id) {
    case .file, .extension, .genericParameter, .deinitializer, .operator: false
    default: !graph.has(.isLocal, id) && graph.parent(of: id).map { isInsideCode($0) } != true
    }
  }

  private func isInsideCode(_ id: DeclarationID) -> Bool {
    graph.has(.isLocal, id) || graph.parent(of: id).map(isInsideCode) == true
  }

  // MARK: Uses

  /// Gives the target of an edge what code at this distance needs of it.
  mutating func follow(_ edge: DeclarationEdge, at level: AccessLevel) {
    let target = split.firstCopy(of: edge.target)
    switch edge.role {
    case .memberwiseLabel, .conformance, .witness: return
    case .implicitInitializer:
      initializerUses[target, default: []].insert(InitializerUse(edge, at: level, in: graph))
      require(target, level)
    case .override where level > .internal && graph.kind(of: target) != .initializer:
      require(target, graph.has(.isFinal, target) ? level : .open)
      openSetter(of: target, to: .public)
    default:
      require(target, level)
      if edge.mayWrite { openSetter(of: target, to: level) }
    }
    guard level > .internal, edge.region == .inheritance, graph.kind(of: edge.source) == .class else { return }
    if let superclass = superclass(of: edge.source), split.isMoved(superclass) { require(superclass, .open) }
  }

  mutating func openSetter(of id: DeclarationID, to level: AccessLevel) {
    guard let setter = graph[id].setterAccess, !setter.isPrivate, setter < level else { return }
    let first = split.firstCopy(of: id)
    setterLevels[first] = max(level, setterLevels[first] ?? level)
  }

  private func superclass(of type: DeclarationID) -> DeclarationID? {
    graph.supertypes(listedBy: type).first { $0.kind == .class }?.declaration
  }

  // MARK: What a wider declaration exposes

  private mutating func spread(from id: DeclarationID) {
    let level = newLevel(of: id)
    let exposed = min(level, .public)
    if let parent = graph.parent(of: id) {
      if graph.kind(of: parent) == .extension { requireSignature(of: parent, exposed) }
      if let owner = graph.owner(of: id) { require(owner, exposed) }
    }
    requireSignature(of: id, exposed)
    for sibling in declarationsSharingKeyword(with: id) + twins(of: id) {
      require(sibling, graph.has(.isFinal, sibling) ? exposed : level)
    }
    if graph.kind(of: id) == .property, graph.node(.annotation, of: id) == nil {
      for type in graph.inferredTypes(of: id) where !oldLevel(of: type).isPrivate { require(type, exposed) }
    }
    guard graph.kind(of: id).isNominalType else { return }
    if level == .open, let superclass = superclass(of: id) { require(superclass, .open) }
    for member in graph.bodies(of: id).flatMap(graph.members(of:)) {
      // A modifier that the type has held back takes effect now.
      require(member, followsItsType(member, of: id) ? exposed : min(exposed, graph[member].access))
    }
  }

  mutating func requireSignature(of id: DeclarationID, _ level: AccessLevel) {
    let parameters = graph.members(of: id).filter { graph.kind(of: $0) == .genericParameter }
    for edge in ([id] + parameters).flatMap(split.edges(from:)) {
      let isType = graph.kind(of: edge.target).isType && edge.role == .name
      switch edge.region {
      case .signature where isType: require(edge.target, level)
      case .inheritance where isType && !isMereConformance(edge): require(edge.target, level)
      // Callers in other packages compile a default argument themselves.
      case .defaultArgument where level == .public: follow(edge, at: level)
      default: break
      }
    }
  }

  /// A type may adopt a protocol that is narrower than itself.
  private func isMereConformance(_ edge: DeclarationEdge) -> Bool {
    let kind = graph.kind(of: edge.source)
    if kind == .extension { return true }
    guard kind.isNominalType, kind != .protocol else { return false }
    let tree = graph.tree(of: edge.source)
    let listed = graph.node(.inheritance, of: edge.source).map(tree.children(of:)) ?? []
    let isListed = listed.contains { tree.nodes[$0].offset == edge.offset }
    if graph.kind(of: edge.target) == .protocol { return isListed || kind != .class }
    return kind == .struct || kind == .actor
  }

  /// Whether the language wants the member to be as visible as its type.
  private func followsItsType(_ member: DeclarationID, of type: DeclarationID) -> Bool {
    if graph.inheritsAccess(member) { return true }
    let syntax = graph[member]
    if syntax.traits.contains(.isRequired) { return newLevel(of: type) == .open }
    guard !syntax.access.isPrivate else { return false }
    if graph.kind(of: type) == .actor, syntax.name == "unownedExecutor" { return true }
    let firstLabel = graph.labels(of: member).first
    return graph.tree(of: type).attributes(of: graph[type]).contains { attribute in
      switch attribute {
      case "propertyWrapper" where syntax.kind == .initializer:
        [nil, "wrappedValue", "projectedValue", "initialValue"].contains(firstLabel)
      case "propertyWrapper":
        ["wrappedValue", "projectedValue"].contains(syntax.name) || firstLabel == "_enclosingInstance"
      case "resultBuilder": graph.spelling(of: member).hasPrefix("build")
      case "globalActor": syntax.name == "shared"
      case "dynamicMemberLookup": firstLabel == "dynamicMember"
      case "dynamicCallable": syntax.name == "dynamicallyCall"
      default: false
      }
    }
  }

  private func declarationsSharingKeyword(with id: DeclarationID) -> [DeclarationID] {
    guard graph.has(.sharesKeyword, id), graph.kind(of: id) == .property else { return [] }
    return graph.ids(inFile: graph.file(of: id)).filter { graph[$0].start == graph[id].start }
  }

  /// The declarations that stand for it in other `#if` branches.
  private func twins(of id: DeclarationID) -> [DeclarationID] {
    guard graph.has(.isConditional, id), split.isMoved(id) else { return [] }
    let name = graph.qualifiedName(of: id)
    return graph.declarations(named: graph[id].name).filter { other in
      guard other != id, split.isMoved(other), graph.has(.isConditional, other) else { return false }
      guard !graph[other].access.isPrivate, graph.labels(of: other) == graph.labels(of: id) else { return false }
      return graph.kind(of: other).isType == graph.kind(of: id).isType && graph.qualifiedName(of: other) == name
    }
  }
}
