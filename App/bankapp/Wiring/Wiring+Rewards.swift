import FeatureRewards

extension Wiring {
  func makeRewards() -> RewardsFeature {
    RewardsFeature(dependencies: .init())
  }
}
