import LintelManifest

/// Every built-in rule.
package enum Catalog {
  /// The rule reference lists them in this order, and import rules are tried in this order.
  package static let rules: [any Rule] = [
    ForbiddenImport(),
    ForbiddenDependency(),
    ForbiddenUse(),
    UndeclaredImport(),
    UnusedDependency(),
    DependencyCycle(),
    ForbiddenFramework(),
    LeakedImport(),
    TestableImport(),
    LayerViolation(),
    UnassignedSource(),
    EmptyModule(),
    IneffectivePolicy(),
    StaleGenerated(),
    ExpiredException(),
    StaleException(),
    StaleBaseline(),
    ManifestDrift(),
    FloatMoney(),
    GlobalMutableState(),
    ViewModelSize(),
    ViewModelCoupling(),
    StrongCoordinator(),
    UseCaseShape(),
    PrintCall(),
    PlaintextStorage(),
    SwallowedError(),
    DiscardedError(),
    HardcodedText(),
    MissingTranslation(),
    GoldenPath(),
    MissingOwner(),
    UnknownImport(),
    UnusedImport(),
    UnusedDeclaration(),
    TestOnlyDeclaration(),
    NeedlessPublic(),
    MainQueueSync(),
    UIWebViewUse(),
    ArbitraryLoads(),
    ConflictingVersions(),
  ]

  /// The rules that nothing can waive, since a command or an edit to a waiver fixes their findings.
  static let unwaivable: [String] = ids(
    StaleGenerated(), ExpiredException(), StaleException(), StaleBaseline())

  /// An exception for an edge under one of these rules waives the edge under all of them.
  static let bannedEdgeRules: [String] = ids(
    ForbiddenImport(), ForbiddenDependency(), ForbiddenUse())

  private static let otherEdgeRules: [String] = ids(
    UndeclaredImport(), UnusedDependency(), UnusedImport(), DependencyCycle())

  /// The rules whose findings may belong to no module.
  private static let modulelessRules: [String] = ids(
    EmptyModule(), UnassignedSource(), ManifestDrift(), IneffectivePolicy(),
    UIWebViewUse(), ArbitraryLoads(), ConflictingVersions())

  package static let vocabulary: RuleVocabulary = RuleVocabulary(
    alwaysOn: rules.map(\.info).filter { $0.activation != .optIn }.map(\.id),
    optIn: rules.map(\.info).filter { $0.activation == .optIn }.map(\.id),
    unwaivable: unwaivable,
    aboutEdges: bannedEdgeRules + otherEdgeRules,
    moduleless: modulelessRules)

  /// The built-in rules and a repository's custom rules.
  ///
  /// A custom rule shadows the opt-in rule of the same id, so that adding an opt-in rule breaks no modules.yaml.
  package static func rules(for manifest: Manifest) -> [any Rule] {
    let custom = manifest.customRules.map(BannedNames.init)
    let builtIn = rules.filter { rule in
      !custom.contains { $0.info.id == rule.info.id }
    }
    return builtIn + custom
  }

  private static func ids(_ rules: any Rule...) -> [String] {
    rules.map(\.info.id)
  }
}
