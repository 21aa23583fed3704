import LintelDeclarations
import LintelSupport
import LintelSyntax

/// A stored property of an instance, as an initializer sees it.
struct StoredProperty {
  /// A property wrapper or a result builder.
  struct Attribute {
    /// As it is written, with its generic arguments.
    let type: String
    /// What stands between its parentheses.
    let arguments: String?
    let declaration: DeclarationID?
  }

  let id: DeclarationID
  let syntax: DeclarationSyntax
  /// As it is written, or as a literal or an initializer call gives it. Nil if the source does not spell it.
  let type: String?
  /// The node of its annotation's type.
  let typeNode: Int?
  let value: String?
  /// Whether its value makes no call, so that working it out twice does no harm.
  let hasPlainValue: Bool
  let wrapper: Attribute?
  let builder: Attribute?
  let wrapperCount: Int
  /// Its name with any backticks.
  let name: String
  private let isOptional: Bool

  init(_ id: DeclarationID, in graph: DeclarationGraph) {
    let tree = graph.tree(of: id)
    self.id = id
    syntax = graph[id]
    let isEscaped = tree.source.text(max(0, Int(syntax.nameStart) - 1)..<Int(syntax.nameStart)) == "`"
    name = isEscaped ? "`\(graph.spelling(of: id))`" : graph.spelling(of: id)

    let valueNode = graph.node(.initialValue, of: id)
    value = valueNode.map { tree.text(of: $0) }.map { $0.hasPrefix("=") ? String($0.dropFirst()).trimmed : $0 }
    let valueKinds = valueNode.map { ($0..<$0 + tree.nodes[$0].size).map { tree.nodes[$0].kind } } ?? []
    hasPlainValue = !valueKinds.contains { [.call, .closure, .macroExpansion].contains($0) }

    let annotation = Self.annotation(of: id, in: graph)
    typeNode = annotation.map { $0 + 1 }
    isOptional = typeNode.map { tree.nodes[$0].kind == .optionalType } ?? false
    let inferred = valueNode.flatMap { graph.spelledType(ofValue: $0, of: id) }
    type = syntax.traits.contains(.isDestructured) ? nil : annotation.map(tree.text(of:)) ?? inferred

    let attributes = Self.attributes(of: id, in: graph)
    let isBuilder = { (attribute: Attribute) in
      attribute.declaration.map { graph.hasAttribute("resultBuilder", $0) } ?? attribute.type.hasSuffix("Builder")
    }
    let wrappers = attributes.filter { !isBuilder($0) }
    builder = attributes.first(where: isBuilder)
    wrapper = wrappers.first
    wrapperCount = wrappers.count
  }

  var label: Name { syntax.name }
  var isVariable: Bool { syntax.traits.contains(.isVariable) }
  /// A constant with a value is no parameter of the memberwise initializer.
  var canBeParameter: Bool { isVariable || value == nil }
  var hasDefault: Bool { defaultValue != nil || syntax.traits.contains(.isDestructured) }
  var defaultValue: String? { value ?? (isVariable && isOptional ? "nil" : nil) }

  /// In `var a, b: Int`, both have the annotation of the last.
  private static func annotation(of id: DeclarationID, in graph: DeclarationGraph) -> Int? {
    if let own = graph.node(.annotation, of: id) { return own }
    guard graph.node(.initialValue, of: id) == nil, graph.ids.contains(id + 1) else { return nil }
    let sharesKeyword = graph.has(.sharesKeyword, id) && graph[id + 1].start == graph[id].start
    return sharesKeyword ? annotation(of: id + 1, in: graph) : nil
  }

  private static func attributes(of id: DeclarationID, in graph: DeclarationGraph) -> [Attribute] {
    let tree = graph.tree(of: id)
    let isAttribute = { (node: Int) in [.attribute, .builtinAttribute].contains(tree.nodes[node].kind) }
    let nodes = tree.children(of: Int(graph[id].node)).filter(isAttribute)
    let ends = nodes.dropFirst().map { tree.nodes[$0].offset - 1 } + [Int(graph[id].modifiersStart)]
    return zip(nodes, ends).filter { tree.nodes[$0.0].kind == .attribute }.compactMap { node, end in
      let text = tree.source.text(tree.nodes[node].offset..<max(end, tree.nodes[node].offset))
      let type = String(text.prefix { $0 != "(" && !$0.isNewline }).trimmed
      guard type != "ObservationIgnored" else { return nil }
      let inner = text.drop { $0 != "(" }.dropFirst()
      let arguments = inner.lastIndex(of: ")").map { String(inner[..<$0]) }
      let found = graph.declarations(named: tree.nodes[node].name).first { graph.kind(of: $0).isNominalType }
      return Attribute(type: type, arguments: arguments, declaration: found)
    }
  }
}

extension DeclarationGraph {
  private static let literalTypes: [SyntaxKind: String] = [
    .integerLiteral: "Int", .floatLiteral: "Double", .booleanLiteral: "Bool", .stringLiteral: "String",
  ]
  /// Outside types that are not generic, and whose `init()` cannot fail.
  private static let plainTypes: Set<String> = ["UUID", "Date", "Data", "String", "Int", "Double", "Bool", "Decimal"]

  func storedProperties(of type: DeclarationID) -> [StoredProperty] {
    let stored = members(of: type).filter { kind(of: $0) == .property && has(.isStored, $0) && !has(.isStatic, $0) }
    return stored.map { StoredProperty($0, in: self) }
  }

  /// Whether its declaration has no initializer that would keep the compiler from writing one.
  func hasImplicitInitializer(_ type: DeclarationID) -> Bool {
    guard [.struct, .class, .actor].contains(kind(of: type)) else { return false }
    return !members(of: type).contains { kind(of: $0) == .initializer && !has(.isConvenience, $0) }
  }

  /// The type of a literal, of `Card(…)`, of `[Card]()` or of `Suit.hearts`.
  fileprivate func spelledType(ofValue value: Int, of property: DeclarationID) -> String? {
    let tree = tree(of: property)
    let holder = tree.child(.expression, of: value) ?? value
    let parts = tree.children(of: holder).drop { tree.nodes[$0].name == "-" }.map { tree.nodes[$0] }
    guard let first = parts.first else { return nil }
    if parts.count == 1 { return Self.literalTypes[first.kind] }

    let kinds = parts.map(\.kind)
    let written = tree.source.text(first.offset..<parts[parts.count - 1].offset).trimmed
    if kinds == [.collectionLiteral, .call] { return written }
    guard first.kind == .identifier, first.flag else { return nil }
    let named = declarations(named: first.name).filter { kind(of: $0).isType }
    let isGeneric = named.contains { has(.hasGenericParameters, $0) || kind(of: $0) == .typealias }
    let members = named.flatMap(bodies(of:)).flatMap(members(of:))
    switch kinds {
    case [.identifier, .genericArguments, .call], [.identifier, .call]:
      guard !members.contains(where: { has(.isFailable, $0) }) else { return nil }
      guard !named.contains(where: { kind(of: $0) == .enum }) else { return nil }
      let isPlain = named.isEmpty ? Self.plainTypes.contains(written) && parts[1].size == 1 : !isGeneric
      return isPlain || kinds.count == 3 ? written : nil
    case [.identifier, .member] where !isGeneric:
      let isCase = members.contains { kind(of: $0) == .enumCase && self[$0].name == parts[1].name }
      return isCase ? tree.spelling(at: first.offset) : nil
    default: return nil
    }
  }
}
