import CoreAssembly
import FeatureCards

extension Wiring {
  func makeCards() -> CardsFeature {
    CardsFeature(dependencies: .init(backend: services.backend))
  }
}
