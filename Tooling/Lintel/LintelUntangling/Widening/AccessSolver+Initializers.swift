import LintelDeclarations
import LintelSyntax

// What the initializers that are inherited, or written out, need.
extension AccessSolver {
  /// A subclass inherits a convenience initializer only if it sees every designated one.
  mutating func requireDesignatedInitializers() {
    for (type, level) in levels where level == .open && graph.kind(of: type) == .class {
      let supertypes = graph.supertypes(of: type)
      let classes = [type] + supertypes.compactMap(\.declaration)
      let members = classes.flatMap(graph.bodies(of:)).flatMap(graph.members(of:))
      let hasConvenience = members.contains { graph.has(.isConvenience, $0) && newLevel(of: $0) > .internal }
      // Most classes of the SDK have one, such as the `init()` of a view.
      let inheritsFromSDK = supertypes.contains { $0.kind == .class && $0.declaration == nil && $0.name != "NSObject" }
      guard hasConvenience || inheritsFromSDK else { continue }
      initializerUses[type, default: []].insert(InitializerUse(labels: [], level: .public))
      for member in graph.members(of: type) where graph.kind(of: member) == .initializer {
        if !graph.has(.isConvenience, member), !graph[member].access.isPrivate { require(member, .public) }
      }
    }
  }

  mutating func requireTypesOfInitializers() {
    for type in initializerUses.keys.sorted() {
      for initializer in InitializerPlan(of: type, solver: self).initializers where initializer.level > .internal {
        for property in initializer.parameters { requireParameter(for: property, initializer.level) }
      }
    }
  }

  private mutating func requireParameter(for property: StoredProperty, _ level: AccessLevel) {
    requireSignature(of: property.id, level)
    for edge in split.edges(from: property.id) where edge.region == .initialValue {
      let isItsType = graph.kind(of: edge.target).isType && graph.node(.annotation, of: property.id) == nil
      if level == .public || (isItsType && edge.role == .name) { follow(edge, at: level) }
    }
  }
}
