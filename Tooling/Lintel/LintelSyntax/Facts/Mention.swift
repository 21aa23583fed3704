/// A name, with the roles in which a piece of code uses it.
package struct Mention: Sendable {
  package struct Roles: OptionSet, Sendable {
    package let rawValue: UInt16

    package init(rawValue: UInt16) { self.rawValue = rawValue }

    /// `OptionSet.contains` is generic, and several times slower when another module calls it.
    package func contains(_ other: Roles) -> Bool {
      rawValue & other.rawValue == other.rawValue
    }

    /// Written with no dot before it, and not certainly shadowed by a nearer declaration in the file.
    package static var unqualified: Roles { Roles(rawValue: 1) }
    /// Written after a dot, or where a type around it has a member of that name.
    package static var member: Roles { Roles(rawValue: 1 << 1) }
    package static var label: Roles { Roles(rawValue: 1 << 2) }
    package static var `operator`: Roles { Roles(rawValue: 1 << 3) }
    /// Written after `@` or `#`.
    package static var attribute: Roles { Roles(rawValue: 1 << 4) }
    /// Listed after the colon of a type or extension.
    package static var inherited: Roles { Roles(rawValue: 1 << 5) }
    /// Written where a local or a parameter has that name.
    package static var local: Roles { Roles(rawValue: 1 << 6) }
    /// Declared in the file, at any depth.
    package static var declared: Roles { Roles(rawValue: 1 << 7) }
    /// It starts with a capital letter, as the names of types do.
    package static var capitalized: Roles { Roles(rawValue: 1 << 8) }
    /// Arguments, generic arguments or a brace follow it, so it may be called.
    package static var called: Roles { Roles(rawValue: 1 << 9) }

    /// Whether the name could mean a declaration in another file.
    package var isReference: Bool {
      contains(.unqualified) || contains(.member) || contains(.operator) || contains(.attribute)
    }

    /// Whether the name could mean a type at file scope.
    package var isTypeName: Bool { contains(.unqualified) && contains(.capitalized) }
  }

  package let name: Name
  package var roles: Roles
}

extension Name {
  package static let initializer: Name = "init"
  /// Stands for `Card.init` with no arguments after it, which could mean any initializer.
  package static let unappliedInitializer: Name = ".init"
  /// Stands for brackets after a value.
  package static let subscripting: Name = "subscript"
}
