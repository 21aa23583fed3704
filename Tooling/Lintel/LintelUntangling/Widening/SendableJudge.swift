import LintelDeclarations
import LintelSyntax

/// Tells which structs and enums are `Sendable` without saying so. Other modules can rely on that only if it is written.
struct SendableJudge {
  /// A type has the least verdict of its parts.
  enum Verdict: Comparable {
    case notSendable, unknown, sendable
  }

  /// Outside types that are `Sendable` if their generic arguments are.
  private static let sendableTypes: Set<Name> = Set(
    Name.list(
      """
      Int Int8 Int16 Int32 Int64 UInt UInt8 UInt16 UInt32 UInt64 Float Double Bool String Substring Character StaticString
      Void Never Array ArraySlice ContiguousArray Dictionary Set Optional Result Range ClosedRange Duration Error Sendable
      ObjectIdentifier Date DateComponents DateInterval TimeInterval TimeZone Calendar Locale Data Decimal URL URLRequest
      URLComponents URLQueryItem UUID IndexPath IndexSet CharacterSet NSRange AttributedString CGFloat CGPoint CGSize CGRect
      Color Font Image EdgeInsets UIColor UIImage UIFont UIEdgeInsets DispatchQueue DispatchTimeInterval Task CodingKey
      """))
  private static let otherTypes: Set<Name> = ["Any", "AnyObject", "AnyHashable", "AnyView", "Binding"]
  private static let sendableProtocols: Set<Name> = ["Sendable", "Error", "CodingKey", "Actor"]

  private let split: ModuleSplit
  private let graph: DeclarationGraph
  private var verdicts: [DeclarationID: Verdict] = [:]

  init(_ split: ModuleSplit) {
    self.split = split
    graph = split.graph
  }

  /// Whether `Sendable` has to be written, and can be, when other modules see the type.
  mutating func losesConformance(_ type: DeclarationID) -> Bool {
    guard [.struct, .enum].contains(graph.kind(of: type)), !saysSendable(type) else { return false }
    guard !graph.hasAttribute("frozen", type), !graph.hasAttribute("usableFromInline", type) else { return false }
    let members = graph.members(of: type)
    let isNamespace = graph.kind(of: type) == .enum && !members.contains { graph.kind(of: $0) == .enumCase }
    guard !isNamespace, !graph.supertypes(of: type).contains(where: { $0.name == "View" }) else { return false }
    switch verdict(onType: type) {
    case .sendable: return true
    case .notSendable: return false
    case .unknown: return isHeldAsSendable(type, depth: 0)
    }
  }

  mutating func verdict(on property: StoredProperty) -> Verdict {
    if property.wrapper != nil { return .unknown }
    if let node = property.typeNode { return verdict(at: node, in: property.id) }
    guard let type = property.type else { return .unknown }
    let names = Name.list(String(type.map { $0.isLetter || $0.isNumber || $0 == "_" ? $0 : " " }))
    let named = split.edges(from: property.id).map(\.target).filter { graph.kind(of: $0).isType }
    let verdicts = names.map { name in
      named.first { graph[$0].name == name }.map { verdict(onType: $0) } ?? Self.verdict(onOutside: name)
    }
    return verdicts.min() ?? .unknown
  }

  private func saysSendable(_ type: DeclarationID) -> Bool {
    let isIsolated = graph.hasAttribute("MainActor", type) && graph.kind(of: type) != .protocol
    if graph.kind(of: type) == .actor || isIsolated { return true }
    return graph.supertypes(of: type).contains { Self.sendableProtocols.contains($0.name) }
  }

  /// An unavailable conformance is the way to say that a type is not `Sendable`.
  private func refusesSendable(_ type: DeclarationID) -> Bool {
    graph.bodies(of: type).contains { body in
      let isUnavailable = graph.arguments(of: "@available", on: body).contains {
        $0.hasPrefix("*") && $0.contains("unavailable")
      }
      return isUnavailable && graph.supertypes(listedBy: body).contains { $0.name == "Sendable" }
    }
  }

  private mutating func verdict(onType type: DeclarationID) -> Verdict {
    if let known = verdicts[type] { return known }
    // A type that holds itself is as its other parts are. What is found under that assumption is not kept.
    let before = verdicts
    verdicts[type] = .sendable
    let found = findVerdict(onType: type)
    if found != .sendable { verdicts = before }
    verdicts[type] = found
    return found
  }

  private mutating func findVerdict(onType type: DeclarationID) -> Verdict {
    switch graph.kind(of: type) {
    case .typealias:
      return graph.node(.annotation, of: type).map { verdict(at: $0 + 1, in: type) } ?? .unknown
    case .genericParameter, .associatedtype:
      let tree = graph.tree(of: type)
      let bounds = graph.node(.inheritance, of: type).map(tree.children(of:)) ?? []
      let hasWhereClause = graph.parent(of: type).map { graph.has(.hasWhereClause, $0) } ?? false
      return (bounds.map { verdict(at: $0, in: type) } + [hasWhereClause ? .unknown : .notSendable]).max() ?? .unknown
    case _ where refusesSendable(type): return .notSendable
    case _ where saysSendable(type): return .sendable
    case .struct where graph[type].access < .public:
      return graph.storedProperties(of: type).map { verdict(on: $0) }.min() ?? .sendable
    case .enum where graph[type].access < .public:
      let cases = graph.members(of: type).filter { graph.kind(of: $0) == .enumCase }
      return cases.map { verdict(onPayloadOf: $0) }.min() ?? .sendable
    default:
      let mayInherit = graph.supertypes(of: type).contains { $0.kind == nil || $0.kind == .class }
      return mayInherit ? .unknown : .notSendable
    }
  }

  private mutating func verdict(onPayloadOf id: DeclarationID) -> Verdict {
    let tree = graph.tree(of: id)
    let annotations = tree.children(of: Int(graph[id].node)).compactMap { tree.child(.annotation, of: $0) }
    return annotations.map { verdict(at: $0 + 1, in: id) }.min() ?? .sendable
  }

  /// The verdict on the type that is written at a node of a declaration.
  private mutating func verdict(at node: Int, in id: DeclarationID) -> Verdict {
    let tree = graph.tree(of: id)
    let children = tree.children(of: node)
    switch tree.nodes[node].kind {
    case .functionType: return .notSendable
    case .compositionType: return children.map { verdict(at: $0, in: id) }.max() ?? .unknown
    case .attributedType:
      let isMarked = children.contains { ["Sendable", "MainActor"].contains(tree.nodes[$0].name) }
      return isMarked ? .sendable : children.last.map { verdict(at: $0, in: id) } ?? .unknown
    case .namedType:
      let parts = [node] + children.filter { tree.nodes[$0].kind == .memberType }
      let lastName = tree.nodes[parts[parts.count - 1]].name
      let named = split.types(namedAt: node, in: id).map { verdict(onType: $0) }.min()
      let arguments = parts.compactMap { tree.child(.genericArguments, of: $0) }.map { verdict(at: $0, in: id) }
      return arguments.reduce(named ?? Self.verdict(onOutside: lastName), min)
    default: return children.map { verdict(at: $0, in: id) }.min() ?? .sendable
    }
  }

  private static func verdict(onOutside name: Name) -> Verdict {
    if sendableTypes.contains(name) { return .sendable }
    return otherTypes.contains(name) ? .notSendable : .unknown
  }

  /// Whether a `Sendable` type or a static constant holds it, which shows that the compiler takes it as `Sendable`.
  private func isHeldAsSendable(_ type: DeclarationID, depth: Int) -> Bool {
    let uses = (split.movedFiles + split.users).flatMap(split.edges(ofFile:)).filter { $0.target == type }
    return uses.contains { use in
      let holder = graph[use.source]
      let isStored = holder.kind == .enumCase || (holder.kind == .property && holder.traits.contains(.isStored))
      let isItsType = use.region == .signature || graph.node(.annotation, of: use.source) == nil
      guard isStored, isItsType, holder.traits.isDisjoint(with: [.isNonisolated, .hasCustomAttribute]),
        !graph.writtenTypes(of: use.source).joined().contains("->"), !graph.hasAttribute("MainActor", use.source),
        let owner = graph.owner(of: use.source), !graph.hasAttribute("MainActor", owner)
      else { return false }
      if holder.kind == .property, holder.traits.contains(.isStatic) { return !holder.traits.contains(.isVariable) }
      guard [.struct, .enum].contains(graph.kind(of: owner)), owner != type else { return false }
      return saysSendable(owner) || (depth < 3 && isHeldAsSendable(owner, depth: depth + 1))
    }
  }
}

extension ModuleSplit {
  /// The types of the repository that the named type at a node of a declaration may mean.
  func types(namedAt node: Int, in id: DeclarationID) -> [DeclarationID] {
    let tree = graph.tree(of: id)
    let last = tree.nodes[tree.children(of: node).last { tree.nodes[$0].kind == .memberType } ?? node]
    let named = edges(ofFile: graph.file(of: id)).filter { $0.offset == last.offset }.map(\.target)
    guard named.isEmpty else { return named.filter { graph.kind(of: $0).isType } }
    var scope = graph.parent(of: id)
    while let outer = scope {
      let parameters = graph.members(of: outer).filter { graph.kind(of: $0) == .genericParameter }
      if let parameter = parameters.first(where: { graph[$0].name == last.name }) { return [parameter] }
      scope = graph.owner(of: outer)
    }
    return []
  }
}
