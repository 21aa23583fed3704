/// One place where a file may use a member: its name, a call of a type, brackets after a value, or an interpolation.
package struct UseSite: Sendable {
  /// The names of the types that it can be a member of. Nil if the source does not say.
  package var receivers: [Name]?
  /// Whether only a dot stands before it, as in `.red`, so that it cannot be an instance member.
  package var isImplicitMember: Bool = false
  /// Whether it is a member of a name that starts in lowercase, as in `font.pointSize`.
  package var followsValueName: Bool = false
  /// The label of each argument in parentheses, or `.absent`. Nil if no arguments follow.
  package var labels: [Name]?
  package var hasTrailingClosure: Bool = false
  /// Whether what follows shows that it is no function, as in `title.count` or `title = ""`.
  package var isValue: Bool = false
}

extension Name {
  /// Stands for an interpolation in a string.
  package static let interpolation: Name = "appendInterpolation"
}
