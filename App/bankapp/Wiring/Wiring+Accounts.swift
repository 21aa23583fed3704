import FeatureAccounts

extension Wiring {
  func makeAccounts() -> AccountsFeature {
    AccountsFeature(dependencies: .init())
  }
}
