// Written by `lintel sync` from modules.yaml. Change that file, not this one.

extension Wiring {
  /// Every feature, in the order of modules.yaml.
  var features: FeatureList {
    [
      makeAuthentication(),
      makeAccounts(),
      makeTransfers(),
      makePayments(),
      makeCards(),
      makeInvestments(),
      makeLoans(),
      makeNotifications(),
      makeOnboarding(),
      makeSettings(),
      makeSupport(),
      makeRewards(),
    ]
  }
}
