import CoreAssembly
import FeatureAccounts
import FeatureRewards

extension Wiring {
  func makeRewards() -> RewardsFeature {
    RewardsFeature(dependencies: .init(backend: services.backend, accounts: makeAccounts().provider))
  }
}
