// Written by `lintel sync` from modules.yaml. Change that file, not this one.

enum Products {
  /// The features that have a side here, in the order of modules.yaml.
  static let all: [any Product] = [
    PaymentsProduct(),
    CardsProduct(),
    InvestmentsProduct(),
    LoansProduct(),
    NotificationsProduct(),
    OnboardingProduct(),
    SettingsProduct(),
    SupportProduct(),
    RewardsProduct(),
  ]

  /// The id of every feature.
  static let featureIDs: [String] = [
    "authentication",
    "accounts",
    "transfers",
    "payments",
    "cards",
    "investments",
    "loans",
    "notifications",
    "onboarding",
    "settings",
    "support",
    "rewards",
  ]
}
