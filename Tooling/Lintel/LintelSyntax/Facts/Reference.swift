/// A use of a name, in a type or an expression.
package struct Reference: Sendable {
  package let identifier: Identifier
  /// The name before the dot, or `.absent` when there is no dot or no plain name before it.
  package let qualifier: Name
  let scope: Int32
  /// How it is written. It does not say whether a nearer declaration shadows the name.
  let roles: Mention.Roles
  /// Whether a parenthesis follows it.
  package let isCalled: Bool
  /// Its first byte.
  let firstByte: UInt8

  package var name: Name { identifier.name }
  /// Whether it follows a dot.
  package var isMember: Bool { roles.contains(.member) }
  /// Whether it follows `@`.
  package var isAttribute: Bool { roles.contains(.attribute) }
  package var isCapitalized: Bool { roles.contains(.capitalized) }
  /// Whether arguments, generic arguments or a brace follow it.
  package var mayBeCalled: Bool { roles.contains(.called) }
}

/// A call of a type whose first argument is a string literal.
package struct TextArgument: Sendable {
  package let callee: Reference
  /// The argument's label, or `.absent`.
  package let label: Name
  /// Whether it is in a `#Preview` or a `PreviewProvider`.
  package let isInPreview: Bool
  /// From the opening quote to the token after the literal.
  let span: Range<Int>
  let interpolations: [Range<Int>]
}

/// A stretch of a file in which names are declared. Scope 0 is the file.
struct Scope {
  let parent: Int32
  /// The index of the declaration whose header and body it covers, or -1 for a block or closure.
  let owner: Int32
}
