import LintelDeclarations
import LintelSyntax

// A witness has to be as visible as its type and its protocol, and an override as its class and what it overrides.
extension AccessSolver {
  /// - Parameter inheritors: What `ModuleSplit.inheritors` gives. The widened types are checked too.
  mutating func requireWitnessesAndOverrides(among inheritors: [DeclarationID]) {
    let widened = levels.keys.filter { graph.kind(of: $0).isNominalType }.flatMap(graph.bodies(of:))
    let overrides = widened.flatMap(graph.members(of:)).filter { graph.has(.isOverride, $0) }
    for id in Set(inheritors + widened + overrides).sorted() where split.firstCopy(of: id) == id {
      let syntax = graph[id]
      if syntax.traits.contains(.isOverride), syntax.kind != .initializer { requireOverride(id) }
      guard syntax.kind.hasMembers, syntax.kind != .protocol else { continue }
      if syntax.traits.contains(.hasInheritance) || syntax.traits.contains(.hasCustomAttribute) {
        requireWitnesses(of: id)
      }
      if syntax.kind != .extension || syntax.traits.contains(.hasInheritance) { noteImplicitWitnesses(of: id) }
    }
  }

  /// The level that two declarations have in common, if that has grown. Nil stands for an outside declaration.
  private func grownLevel(_ first: DeclarationID?, _ second: DeclarationID?) -> AccessLevel {
    let both = [first, second].compactMap { $0 }
    let old = both.map(oldLevel(of:)).reduce(.public, min)
    let new = both.map(newLevel(of:)).reduce(.public, min)
    return new > old ? new : .internal
  }

  private mutating func requireOverride(_ member: DeclarationID) {
    guard let owner = graph.owner(of: member) else { return }
    let overridden = split.edges(from: member).filter { $0.role == .override }.map(\.target)
    let level = overridden.map { grownLevel(owner, $0) }.max() ?? grownLevel(owner, nil)
    require(member, level)
    openSetter(of: member, to: level)
  }

  private mutating func requireWitnesses(of body: DeclarationID) {
    let type = graph.type(of: body)
    let distance = split.level(neededBy: graph.file(of: body))
    for witness in witnesses(of: body) {
      let adopted = witness.requirement.flatMap(graph.parent(of:))
      var level = grownLevel(type, adopted)
      if split.isMoved(witness.member) { level = max(level, distance) }
      require(witness.member, level)
      if witness.requirement.map(isSettable) == true { openSetter(of: witness.member, to: level) }
    }
  }

  private func isSettable(_ requirement: DeclarationID) -> Bool {
    let tree = graph.tree(of: requirement)
    let parts = tree.children(of: Int(graph[requirement].node)).map { tree.nodes[$0] }
    return parts.contains { $0.kind == .accessor && $0.name == "set" }
  }

  /// The graph's witnesses, without those that surely are none.
  private mutating func witnesses(of body: DeclarationID) -> [Witness] {
    if let known = knownWitnesses[body] { return known }
    let all = graph.witnesses(of: body).filter { !graph[$0.member].access.isPrivate }
    let contested = all.filter { witness in
      all.contains { $0.requirement == witness.requirement && $0.member != witness.member }
    }
    let exact = contested.filter { isExact($0, in: body) }
    let found = all.filter { witness in
      let best = exact.filter { $0.requirement == witness.requirement }
      return best.isEmpty || best.contains { $0.member == witness.member }
    }
    knownWitnesses[body] = found
    return found
  }

  /// Whether the body itself has the member, with the very types of the requirement. No default is used then.
  private func isExact(_ witness: Witness, in body: DeclarationID) -> Bool {
    guard let requirement = witness.requirement, graph.parent(of: witness.member) == body else { return false }
    guard !graph.has(.isConditional, witness.member), !graph.kind(of: requirement).isType else { return false }
    guard graph.writtenTypes(of: witness.member) == graph.writtenTypes(of: requirement) else { return false }
    return !graph.tree(of: body).source.text(graph[witness.member].span).contains(" async")
  }

  // MARK: Implicit initializers as witnesses

  private mutating func noteImplicitWitnesses(of body: DeclarationID) {
    guard let type = graph.type(of: body), split.isMoved(type) || levels[type] != nil else { return }
    guard graph.hasImplicitInitializer(type) else { return }
    let distance = split.isMoved(type) ? split.level(neededBy: graph.file(of: body)) : .internal
    let properties = graph.storedProperties(of: type)
    let memberwise = properties.filter(\.canBeParameter).map(\.label)
    let hasDefault = properties.allSatisfy { $0.hasDefault || $0.wrapper != nil }
    let written = graph.bodies(of: type).flatMap(graph.members(of:)).filter { graph.kind(of: $0) == .initializer }

    for (labels, adopted) in requiredInitializers(of: body, properties: properties) {
      let isImplicit = labels.isEmpty ? hasDefault : labels == memberwise
      guard isImplicit, !written.contains(where: { graph.labels(of: $0) == labels }) else { continue }
      let use = InitializerUse(labels: labels, level: max(distance, grownLevel(type, adopted)))
      initializerUses[split.firstCopy(of: type), default: []].insert(use)
    }
  }

  /// The labels of each initializer that the body's protocols or attributes may ask for, with its protocol.
  private func requiredInitializers(
    of body: DeclarationID, properties: [StoredProperty]
  ) -> [(labels: [Name], adopted: DeclarationID?)] {
    var required: [(labels: [Name], adopted: DeclarationID?)] = []
    if graph.hasAttribute("propertyWrapper", body) { required += [(["wrappedValue"], nil), ([], nil)] }
    for adopted in graph.supertypes(listedBy: body) {
      if let declaration = adopted.declaration {
        guard adopted.kind == .protocol else { continue }
        let initializers = graph.members(of: declaration).filter { graph.kind(of: $0) == .initializer }
        required += initializers.map { (graph.labels(of: $0), declaration) }
      } else if let labels = RequiredInitializers.firstLabels[adopted.name] {
        required += labels.map { ($0.map { [$0] } ?? [], nil) }
      } else {
        let mayRequire = adopted.kind == nil && graph.kind(of: body) == .struct && properties.allSatisfy(\.hasDefault)
        if mayRequire { required.append(([], nil)) }
      }
    }
    return required
  }
}
