import LintelDeclarations
import LintelSyntax

/// The members of a type or extension that are used whenever the type is, although no code names them.
struct ImplicitMembers {
  /// What is called from outside, and so must be as visible as its type.
  private(set) var called: [DeclarationID] = []
  /// What only code that the compiler writes, or reflection, uses.
  private(set) var kept: [DeclarationID] = []

  private static let calledByName: NameSet = NameSet(
    Name.list(
      """
      wrappedValue projectedValue callAsFunction dynamicallyCall appendInterpolation appendLiteral ~= _ self
      buildBlock buildPartialBlock buildExpression buildOptional buildIf buildEither buildArray buildFinalResult
      buildLimitedAvailability _domain _code _userInfo
      """))
  private static let main: Name = "main"
  private static let available: NameSet = ["available"]
  private static let subscriptLabels: NameSet = ["dynamicMember", "_enclosingInstance"]
  private static let propertyWrapper: NameSet = ["propertyWrapper"]
  private static let globalActor: NameSet = ["globalActor"]
  private static let globalActorMembers: NameSet = ["shared", "ActorType", "sharedUnownedExecutor"]
  private static let objectiveCMembers: NameSet = ["objcMembers"]
  private static let frozen: NameSet = ["frozen"]
  private static let coding: NameSet = ["Codable", "Decodable", "Encodable"]
  /// A struct is compared by all that it stores, and an error is printed with all of it. Its memberwise initializer
  /// may be the one that a literal calls.
  private static let readingEveryProperty: NameSet = [
    "Equatable", "Hashable", "Error", "BitwiseCopyable", "_ExpressibleByLiteral",
  ]
  private static let reachingEveryCase: NameSet = ["CaseIterable", "RawRepresentable", "CodingKey"]

  init(of body: DeclarationID, in uses: ProgramUses) {
    let graph = uses.graph
    let syntax = graph[body]
    let members = graph.members(of: body)
    if graph.hasUnknownAttribute(body) {
      called = graph.descendants(of: body).filter { graph.owningType(of: $0) != nil || graph.parent(of: $0) == body }
      return
    }
    let type = graph.type(of: body)
    let supertypes = type.map(graph.supertypes(of:)) ?? []
    let classes = [type].compactMap { $0 } + supertypes.compactMap(\.declaration)
    let showsAllMembers =
      (syntax.kind == .extension && syntax.traits.contains(.isObjectiveC))
      || classes.contains { graph.hasAttribute($0, among: Self.objectiveCMembers) }
    if syntax.kind == .protocol || showsAllMembers {
      called = members.filter { !graph.access(of: $0).isPrivate || syntax.kind == .protocol }
    }
    if let type, graph.hasAttribute(type, among: Self.propertyWrapper) {
      called += members.filter { graph.kind(of: $0) == .initializer }
    }
    if let type, graph.hasAttribute(type, among: Self.globalActor) {
      called += members.filter { Self.globalActorMembers.contains(graph.name(of: $0)) }
    }

    let isReflected = classes.contains(where: uses.reflectedTypes.contains)
    let isUnknown = supertypes.contains { $0.kind == nil }
    let isCoded = isUnknown || supertypes.contains { Self.coding.contains($0.name) }
    if isCoded { kept += members.filter { Self.isCodingKeys($0, in: graph) } }
    let isReadWhole = syntax.kind == .struct && supertypes.contains { Self.readingEveryProperty.contains($0.name) }
    if isCoded || isReflected || isReadWhole || graph.hasAttribute(body, among: Self.frozen) {
      kept += members.filter(graph.isStoredInInstance)
    }
    if syntax.kind == .struct { kept += Self.properties(among: members, requiredBy: supertypes, in: graph) }
    guard syntax.kind == .enum else { return }
    let reachesCases = supertypes.contains { $0.kind != .protocol || Self.reachingEveryCase.contains($0.name) }
    if isCoded || isReflected || reachesCases { kept += members.filter { graph.kind(of: $0) == .enumCase } }
  }

  /// Whether the declaration itself shows that it is used without being named.
  static func isCalledImplicitly(_ id: DeclarationID, in graph: DeclarationGraph) -> Bool {
    let syntax = graph[id]
    guard !syntax.traits.contains(.isLocal) else { return false }
    if syntax.kind == .extension || syntax.kind == .genericParameter { return false }
    if syntax.kind == .deinitializer || calledByName.contains(syntax.name) { return true }
    if syntax.traits.contains(.isOverride) || syntax.traits.contains(.isRequired) { return true }
    if syntax.name == main, syntax.traits.contains(.isStatic) { return true }
    if syntax.traits.contains(.isObjectiveC), !syntax.kind.isNominalType { return true }
    let nodes = graph.tree(of: id).nodes.view
    if syntax.kind == .subscript, let first = graph.child(.parameter, of: id) {
      if subscriptLabels.contains(nodes[first].name) { return true }
    }
    // A private initializer with no parameters, and what is unavailable, are there to forbid a use.
    if syntax.kind == .initializer, syntax.access.isPrivate, graph.child(.parameter, of: id) == nil { return true }
    if graph.hasUnknownAttribute(id) { return true }
    return graph.hasAttribute(id, among: available) && graph.attributeText(of: id).contains("*, unavailable")
  }

  /// The memberwise initializer may meet a protocol's `init(api:presenter:)`, and then needs those properties.
  private static func properties(
    among members: [DeclarationID], requiredBy supertypes: [Supertype], in graph: DeclarationGraph
  ) -> [DeclarationID] {
    let requirements = supertypes.compactMap(\.declaration).flatMap(graph.members)
    let labels = requirements.filter { graph.kind(of: $0) == .initializer }.flatMap { initializer in
      let tree = graph.tree(of: initializer)
      let parts = tree.children(of: Int(graph[initializer].node)).map { tree.nodes[$0] }
      return parts.filter { $0.kind == .parameter }.map(\.name)
    }
    return labels.isEmpty ? [] : members.filter { graph.isStoredInInstance($0) && labels.contains(graph.name(of: $0)) }
  }

  private static func isCodingKeys(_ id: DeclarationID, in graph: DeclarationGraph) -> Bool {
    graph.kind(of: id).isType && graph.spelling(of: id).hasSuffix("CodingKeys")
  }
}
