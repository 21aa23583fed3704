import FeatureSupport

extension Wiring {
  func makeSupport() -> SupportFeature {
    SupportFeature(dependencies: .init())
  }
}
