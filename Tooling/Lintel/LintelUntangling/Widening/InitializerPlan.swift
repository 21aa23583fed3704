import LintelDeclarations
import LintelSyntax

/// One call of an initializer that the compiler writes, or one requirement that it meets.
struct InitializerUse: Hashable {
  /// Nil if the source does not show them, as in `map(Card.init)`.
  let labels: [Name]?
  let level: AccessLevel
}

extension InitializerUse {
  init(_ edge: DeclarationEdge, at level: AccessLevel, in graph: DeclarationGraph) {
    self.level = level
    guard edge.region != .inheritance, graph.kind(of: edge.target) == .struct else {
      labels = []
      return
    }
    let tree = graph.tree(of: edge.source)
    let nodes = tree.nodes
    let first = Int(graph[edge.source].node)
    let named = (first..<first + nodes[first].size).last { nodes[$0].offset == edge.offset }
    var next = named.map { $0 + nodes[$0].size } ?? nodes.count
    if next < nodes.count, nodes[next].kind == .genericArguments { next += nodes[next].size }
    let isCall = next < nodes.count && nodes[next].kind == .call
    let written = isCall ? tree.children(of: next).map { nodes[$0].name } : [.absent]
    // A trailing closure has no label, and a wrapper also gets the value of its property.
    let isAttribute = named.map { nodes[$0].kind == .namedType } ?? false
    labels = written.contains(.absent) || isAttribute ? nil : written
  }
}

/// The initializers to write for a type, in place of those that the compiler writes only for its own module.
struct InitializerPlan {
  struct Initializer {
    let level: AccessLevel
    let parameters: [StoredProperty]
  }

  private(set) var initializers: [Initializer] = []

  /// To write one initializer takes away both implicit ones, so each that is still called is written too.
  init(of type: DeclarationID, solver: AccessSolver) {
    let graph = solver.graph
    let uses = solver.initializerUses[type] ?? []
    guard uses.contains(where: { $0.level > .internal }), graph.hasImplicitInitializer(type) else { return }
    let properties = graph.kind(of: type) == .struct ? graph.storedProperties(of: type).filter(\.canBeParameter) : []
    let memberwiseUses = properties.isEmpty ? [] : uses.filter { $0.labels != [] }
    if let level = uses.subtracting(memberwiseUses).map(\.level).max() {
      initializers.append(Initializer(level: level, parameters: []))
    }
    guard let level = memberwiseUses.map(\.level).max() else { return }

    let passed = Set(memberwiseUses.flatMap { $0.labels ?? [] })
    let mayPassAny = memberwiseUses.contains { $0.labels == nil }
    let parameters = properties.filter { property in
      if passed.contains(property.label) { return true }
      if property.wrapper != nil { return mayPassAny && WrapperKind(of: property, in: graph).needsArgument }
      guard property.hasDefault else { return true }
      guard !property.syntax.access.isPrivate, !property.syntax.traits.contains(.isLazy) else { return false }
      guard property.type?.hasPrefix("some ") == false, !graph.isInBranch(property.id) else { return false }
      // Nobody passes it, so it is not worth exposing anything for.
      let names = solver.split.edges(from: property.id).map(\.target)
      return mayPassAny || (property.hasPlainValue && names.allSatisfy { solver.newLevel(of: $0) >= level })
    }
    let hidden = parameters.filter(\.syntax.access.isPrivate)
    if let narrowest = hidden.map(\.syntax.access).min(), hidden.allSatisfy(\.hasDefault) {
      initializers.append(Initializer(level: narrowest, parameters: parameters))
      add(Initializer(level: level, parameters: parameters.filter { !$0.syntax.access.isPrivate }))
    } else {
      add(Initializer(level: level, parameters: parameters))
    }
  }

  private mutating func add(_ initializer: Initializer) {
    guard initializer.parameters.isEmpty, let first = initializers.first, first.parameters.isEmpty else {
      return initializers.append(initializer)
    }
    initializers[0] = Initializer(level: max(first.level, initializer.level), parameters: [])
  }
}

/// What the memberwise initializer takes for a wrapped property.
enum WrapperKind {
  /// The wrapped value, for `init(wrappedValue:)`.
  case takesValue(isRequired: Bool)
  /// The wrapper itself, as for `@Binding`.
  case takesWrapper
  /// The wrapper has made itself, or lintel does not know it.
  case other

  private static let takingValues: Set<String> = ["State", "StateObject", "ObservedObject", "Bindable", "Published"]

  init(of property: StoredProperty, in graph: DeclarationGraph) {
    guard let wrapper = property.wrapper, property.wrapperCount == 1 else {
      self = .other
      return
    }
    var takesValue = Self.takingValues.contains(wrapper.type)
    var takesWrapper = wrapper.type == "Binding"
    if let declaration = wrapper.declaration {
      let initializers = graph.members(of: declaration).filter { graph.kind(of: $0) == .initializer }
      let labels = initializers.map { graph.labels(of: $0).first }
      let hasMemberwise = initializers.isEmpty && graph.storedProperties(of: declaration).first?.label == "wrappedValue"
      takesValue = labels.contains("wrappedValue") || hasMemberwise
      takesWrapper = !labels.contains(nil)
    }
    if property.value != nil || (takesValue && wrapper.arguments == nil) {
      self = .takesValue(isRequired: !property.hasDefault)
    } else {
      self = takesWrapper && wrapper.arguments == nil ? .takesWrapper : .other
    }
  }

  var needsArgument: Bool {
    switch self {
    case .takesValue(let isRequired): isRequired
    case .takesWrapper: true
    case .other: false
    }
  }
}
