/// A rule as each of the protocols that it conforms to.
///
/// `as?` would tell the same, but every cast that fails searches all of the program's conformances. For the whole
/// catalog that was a twentieth of a small check.
package struct RuleRoles: Sendable {
  var importRule: (any ImportRule)?
  var codeRule: (any CodeRule)?
  var graphRule: (any GraphRule)?
  /// A project rule that is no graph rule.
  var fileRule: (any ProjectRule)?
}

extension Rule {
  package var roles: RuleRoles { RuleRoles() }
}

extension ImportRule {
  var roles: RuleRoles { RuleRoles(importRule: self) }
}

extension CodeRule {
  var roles: RuleRoles { RuleRoles(codeRule: self) }
}

extension ProjectRule {
  var roles: RuleRoles { RuleRoles(fileRule: self) }
}

extension GraphRule {
  var roles: RuleRoles { RuleRoles(graphRule: self) }
}
