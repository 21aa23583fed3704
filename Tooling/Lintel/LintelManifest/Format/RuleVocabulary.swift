/// The ids of the built-in rules, which a manifest is checked against.
package struct RuleVocabulary: Sendable {
  let alwaysOn: [String]
  let optIn: [String]
  /// The rules that no exception can waive.
  let unwaivable: [String]
  /// The rules whose findings are about an edge between two modules.
  let aboutEdges: [String]
  /// The rules whose findings may belong to no module.
  let moduleless: [String]

  package init(
    alwaysOn: [String],
    optIn: [String],
    unwaivable: [String],
    aboutEdges: [String],
    moduleless: [String]
  ) {
    self.alwaysOn = alwaysOn
    self.optIn = optIn
    self.unwaivable = unwaivable
    self.aboutEdges = aboutEdges
    self.moduleless = moduleless
  }
}
