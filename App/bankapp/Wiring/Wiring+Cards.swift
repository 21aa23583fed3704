import FeatureCards

extension Wiring {
  func makeCards() -> CardsFeature {
    CardsFeature(dependencies: .init())
  }
}
