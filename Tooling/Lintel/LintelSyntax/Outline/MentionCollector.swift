/// Collects every name of a file once, with the roles in which the file uses it.
struct MentionCollector {
  private let facts: FileFacts
  private var locals: LocalNames
  /// The roles of each name, by its number.
  private var roles: [Mention.Roles]

  init(_ facts: FileFacts) {
    self.facts = facts
    locals = LocalNames(facts)
    roles = []
    roles.reserveCapacity(facts.declarations.count + facts.references.count / 4)
    roles.append(contentsOf: repeatElement(.declared, count: locals.declaredCount))
  }

  mutating func collect() -> [Mention] {
    let facts = facts
    let initializer = Name.initializer
    for reference in facts.references {
      let number = locals.number(for: reference.name)
      let found = locals.roles(of: reference, numbered: number)
      add(found, to: number)
      // `T(…)` calls an initializer of whatever the generic parameter conforms to.
      if reference.isCalled, found.contains([.local, .capitalized]) { add(initializer, as: .member) }
      if let property = facts.wrappedProperty(behind: reference) {
        add(property, as: .member)
      }
      if reference.name == initializer, !reference.isCalled {
        add(.unappliedInitializer, as: .member)
      }
    }
    for label in facts.labels { add(label.name, as: .label) }
    for symbol in facts.operators { add(symbol.name, as: .operator) }
    for macro in facts.macros { add(macro.name, as: .attribute) }
    if !facts.subscriptings.isEmpty { add(.subscripting, as: .member) }
    for declaration in facts.declarations where declaration.kind.hasMembers {
      for type in facts.types(of: declaration) where !type.isWrapped {
        add(type.identifier.name, as: .inherited)
      }
    }
    var mentions: [Mention] = []
    mentions.reserveCapacity(roles.count { $0.isWorthKeeping })
    for (name, roles) in zip(locals.numbering.names, roles) where roles.isWorthKeeping {
      mentions.append(Mention(name: name, roles: roles))
    }
    return mentions
  }

  @inline(__always)
  private mutating func add(_ name: Name, as added: Mention.Roles) {
    add(added, to: locals.number(for: name))
  }

  @inline(__always)
  private mutating func add(_ added: Mention.Roles, to number: Int) {
    if number == roles.count { roles.append(added) } else { roles[number].formUnion(added) }
  }
}

extension Mention.Roles {
  fileprivate var isWorthKeeping: Bool { isReference || contains(.label) || contains(.inherited) }
}
