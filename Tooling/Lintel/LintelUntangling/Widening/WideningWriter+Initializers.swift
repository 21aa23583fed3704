import LintelDeclarations
import LintelSupport
import LintelSyntax

extension WideningWriter {
  private static let longestLine: Int = 100
  private static let protocolSuffixes: [String] = ["able", "ible", "ing", "Delegate", "DataSource", "Protocol"]

  mutating func writeInitializers(of type: DeclarationID) {
    let initializers = InitializerPlan(of: type, solver: solver).initializers
    guard let level = initializers.map(\.level).max(), !inheritsInitializers(type) else { return }
    if graph.kind(of: type) == .struct { refuseInitAccessors(of: type) }
    let tree = graph.tree(of: type)
    let outer = String(tree.linePrefix(before: Int(graph[type].start)).prefix(while: \.isWhitespace))
    let prefixes = graph.members(of: type).map { tree.linePrefix(before: Int(graph[$0].start)) }
    let inner = prefixes.first { $0.allSatisfy(\.isWhitespace) && $0.count > outer.count } ?? outer + "    "
    let step = String(inner.dropFirst(outer.count))

    var lines: [String] = []
    for initializer in initializers {
      lines += [""] + self.lines(of: initializer, in: type, step: step).map { inner + $0 }
    }
    insert(lines, into: type, indent: outer)
    note(type, named: graph.qualifiedName(of: type) + ".init", level: level, isNewInitializer: true)
  }

  /// A subclass has the initializers of its superclass, at the level of the class.
  private mutating func inheritsInitializers(_ type: DeclarationID) -> Bool {
    guard graph.kind(of: type) == .class, let first = graph.supertypes(listedBy: type).first else { return false }
    if let kind = first.kind { return kind == .class }
    if graph.members(of: type).contains(where: { graph.has(.isOverride, $0) }) { return true }
    let tree = graph.tree(of: type)
    let name = graph.node(.inheritance, of: type).map { tree.spelling(at: tree.nodes[$0 + 1].offset) } ?? ""
    if Self.protocolSuffixes.contains(where: name.hasSuffix) { return false }
    obstacles.append(
      SplitObstacle(
        "\(graph.qualifiedName(of: type)) needs an initializer, unless \(name) is a class",
        remedy: "Write its 'init()' out.",
        at: split.program.location(of: type)))
    return true
  }

  /// It goes below the last stored property, or else at the end of the type.
  private mutating func insert(_ lines: [String], into type: DeclarationID, indent: String) {
    let tree = graph.tree(of: type)
    let brace = Int(graph[type].end) - 1
    let newline = tree.source.text(0..<tree.source.count).utf8.contains(UInt8(ascii: "\r")) ? "\r\n" : "\n"
    let text = lines.map { newline + $0 }.joined()
    if let last = graph.storedProperties(of: type).last, !graph.isInBranch(last.id) {
      let end = Int(last.syntax.end)
      let rest = tree.lineSuffix(from: end)
      if rest.trimmed.isEmpty || rest.trimmed.hasPrefix("//") {
        return add(SourceEdit(inserting: text, at: end + rest.utf8.count), to: type)
      }
    }
    let before = tree.source.text(Int(graph[type].start)..<brace)
    let blanks = String(before.reversed().prefix(while: \.isWhitespace)).utf8.count
    let body = graph.members(of: type).isEmpty ? String(text.dropFirst()) : text
    add(SourceEdit(replacing: brace - blanks..<brace, with: body + newline + indent), to: type)
  }

  private mutating func lines(
    of initializer: InitializerPlan.Initializer, in type: DeclarationID, step: String
  ) -> [String] {
    var head = initializer.level == .internal ? "" : initializer.level.keyword + " "
    if isNonisolated(initializerOf: type) { head += "nonisolated " }
    guard !initializer.parameters.isEmpty else { return [head + "init() {}"] }
    let parts = initializer.parameters.compactMap { self.parts(for: $0, in: type) }
    let parameters = parts.map(\.parameter)
    var signature = [head + "init(" + parameters.joined(separator: ", ") + ") {"]
    if signature[0].count > Self.longestLine {
      let listed = parameters.dropLast().map { $0 + "," } + parameters.suffix(1)
      signature = [head + "init("] + listed.map { step + $0 } + [") {"]
    }
    return signature + parts.map { step + $0.assignment } + ["}"]
  }

  /// The implicit initializer of a type on the main actor can be called from anywhere, if its values allow.
  private mutating func isNonisolated(initializerOf type: DeclarationID) -> Bool {
    guard graph.hasAttribute("MainActor", type) else { return false }
    return graph.storedProperties(of: type).allSatisfy { property in
      property.wrapper == nil && property.hasPlainValue && sendability.verdict(on: property) == .sendable
    }
  }

  private mutating func parts(
    for property: StoredProperty, in type: DeclarationID
  ) -> (parameter: String, assignment: String)? {
    guard !graph.isInBranch(property.id) else {
      return refuse(property, "is inside #if", remedy: "Write the initializer out.")
    }
    guard !property.syntax.traits.contains(.isLazy), property.label != "self" else {
      return refuse(property, "cannot be set as other properties are", remedy: "Write the initializer out.")
    }
    guard let written = property.type else {
      return refuse(property, "has no written type", remedy: "Write its type after its name.")
    }
    let name = property.name
    let isFunction = property.typeNode.map { self.isFunction($0, in: property.id) } ?? false
    let value = property.defaultValue.map { " = " + $0 } ?? ""
    let specifier = isFunction ? "@escaping " : isNoncopyable(type) ? "consuming " : ""
    let parameter = "\(name): \(specifier)\(written)\(value)"
    if let builder = property.builder {
      guard !isFunction else { return ("@\(builder.type) \(parameter)", "self.\(name) = \(name)") }
      let closure = property.defaultValue.map { " = { \($0) }" } ?? ""
      return ("@\(builder.type) \(name): () -> \(written)\(closure)", "self.\(name) = \(name)()")
    }
    guard let wrapper = property.wrapper else { return (parameter, "self.\(name) = \(name)") }
    let storage = "self._" + graph.spelling(of: property.id)
    switch WrapperKind(of: property, in: graph) {
    case .takesValue:
      let arguments = wrapper.arguments.map { $0.isEmpty ? "" : ", " + $0 } ?? ""
      guard wrapper.type == "StateObject" else {
        return (parameter, "\(storage) = \(wrapper.type)(wrappedValue: \(name)\(arguments))")
      }
      let lazy = "\(name): @autoclosure @escaping () -> \(written)\(value)"
      return (lazy, "\(storage) = StateObject(wrappedValue: \(name)())")
    case .takesWrapper:
      let isGeneric = wrapper.declaration.map { graph.has(.hasGenericParameters, $0) } ?? true
      let arguments = isGeneric && !wrapper.type.contains("<") ? "<\(written)>" : ""
      return ("\(name): \(wrapper.type)\(arguments)", "\(storage) = \(name)")
    case .other:
      return refuse(property, "has a wrapper whose initializers are unknown", remedy: "Write the initializer out.")
    }
  }

  private func isNoncopyable(_ type: DeclarationID) -> Bool {
    let tree = graph.tree(of: type)
    let header = tree.source.text(graph[type].span).prefix { $0 != "{" }
    return header.contains("~Copyable")
  }

  /// The memberwise initializer takes a property with an `init` accessor in place of the storage that it sets.
  private mutating func refuseInitAccessors(of type: DeclarationID) {
    let tree = graph.tree(of: type)
    for member in graph.members(of: type) where graph.kind(of: member) == .property {
      let parts = tree.children(of: Int(graph[member].node)).map { tree.nodes[$0] }
      guard parts.contains(where: { $0.kind == .accessor && $0.name == "init" }) else { continue }
      _ = refuse(StoredProperty(member, in: graph), "has an init accessor", remedy: "Write the initializer out.")
    }
  }

  private mutating func refuse(_ property: StoredProperty, _ reason: String, remedy: String) -> (String, String)? {
    let cause = "\(graph.qualifiedName(of: property.id)) \(reason), and its type needs an initializer that takes it"
    obstacles.append(SplitObstacle(cause, remedy: remedy, at: split.program.location(of: property.id)))
    return nil
  }

  /// Whether the type at this node is a function, also through attributes, parentheses and aliases.
  private func isFunction(_ node: Int, in id: DeclarationID, depth: Int = 0) -> Bool {
    let tree = graph.tree(of: id)
    let children = tree.children(of: node)
    switch tree.nodes[node].kind {
    case .functionType: return true
    case .attributedType, .tupleElement: return children.last.map { isFunction($0, in: id, depth: depth) } ?? false
    case .tupleType: return children.count == 1 && isFunction(children[0], in: id, depth: depth)
    case .namedType where depth < 8:
      return split.types(namedAt: node, in: id).contains { alias in
        guard graph.kind(of: alias) == .typealias, let aliased = graph.node(.annotation, of: alias) else {
          return false
        }
        return isFunction(aliased + 1, in: alias, depth: depth + 1)
      }
    default: return false
    }
  }
}
