import FeaturePayments

extension Wiring {
  func makePayments() -> PaymentsFeature {
    PaymentsFeature(dependencies: .init())
  }
}
