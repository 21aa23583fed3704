import LintelManifest

/// Every built-in rule.
package enum Catalog {
  /// In the order that the reference lists them, which is also the order that import rules are tried in.
  package static let rules: [any Rule] = [
    ForbiddenImport(), ForbiddenDependency(), UndeclaredImport(), UnusedDependency(), DependencyCycle(),
    ForbiddenFramework(),
    LeakedImport(), TestableImport(), LayerViolation(), UnassignedSource(), EmptyModule(), StaleGenerated(),
    ExpiredException(),
    StaleException(), StaleBaseline(), ManifestDrift(), FloatMoney(), GlobalMutableState(), ViewModelSize(),
    ViewModelCoupling(), StrongCoordinator(), UseCaseShape(), PrintCall(), PlaintextStorage(), SwallowedError(),
    DiscardedError(), HardcodedText(), MissingTranslation(), GoldenPath(), MissingOwner(), UnknownImport(),
    UnusedImport(), MainQueueSync(), UIWebViewUse(), ArbitraryLoads(), ConflictingVersions(),
  ]

  /// The rules whose findings are fixed by a command or by an edit to a waiver, so nothing waives them.
  static let unwaivable: [String] = [
    StaleGenerated().info, ExpiredException().info, StaleException().info, StaleBaseline().info,
  ].map(\.id)

  /// An exception for an edge under either of these waives it under both.
  static let bannedEdgeRules: [String] = [ForbiddenImport().info.id, ForbiddenDependency().info.id]

  package static let vocabulary: RuleVocabulary = RuleVocabulary(
    alwaysOn: rules.map(\.info).filter { $0.activation != .optIn }.map(\.id),
    optIn: rules.map(\.info).filter { $0.activation == .optIn }.map(\.id), unwaivable: unwaivable,
    aboutEdges: bannedEdgeRules
      + [UndeclaredImport().info, UnusedDependency().info, UnusedImport().info, DependencyCycle().info].map(\.id),
    moduleless: [
      EmptyModule().info, UnassignedSource().info, ManifestDrift().info, UIWebViewUse().info, ArbitraryLoads().info,
      ConflictingVersions().info,
    ].map(\.id))

  /// The built-in rules and a repository's custom rules.
  ///
  /// A custom rule shadows the opt-in rule of the same id, so that adding an opt-in rule breaks no modules.yaml.
  package static func rules(for manifest: Manifest) -> [any Rule] {
    let own = manifest.customRules.map(BannedNames.init)
    return rules.filter { rule in !own.contains { $0.info.id == rule.info.id } } + own
  }
}
