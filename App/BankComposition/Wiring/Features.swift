// Written by `lintel sync` from modules.yaml. Change that file, not this one.

extension Wiring {
  /// Every feature, in the order of modules.yaml.
  var features: FeatureList {
    var list: FeatureList = []
    #if !WITHOUT_FeatureAuthentication
      list.append(makeAuthentication())
    #endif
    #if !WITHOUT_FeatureAccounts
      list.append(makeAccounts())
    #endif
    #if !WITHOUT_FeatureTransfers
      list.append(makeTransfers())
    #endif
    #if !WITHOUT_FeaturePayments
      list.append(makePayments())
    #endif
    #if !WITHOUT_FeatureCards
      list.append(makeCards())
    #endif
    #if !WITHOUT_FeatureInvestments
      list.append(makeInvestments())
    #endif
    #if !WITHOUT_FeatureLoans
      list.append(makeLoans())
    #endif
    #if !WITHOUT_FeatureNotifications
      list.append(makeNotifications())
    #endif
    #if !WITHOUT_FeatureOnboarding
      list.append(makeOnboarding())
    #endif
    #if !WITHOUT_FeatureSettings
      list.append(makeSettings())
    #endif
    #if !WITHOUT_FeatureSupport
      list.append(makeSupport())
    #endif
    #if !WITHOUT_FeatureRewards
      list.append(makeRewards())
    #endif
    return list
  }
}
