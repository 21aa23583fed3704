import FeatureInvestments

extension Wiring {
  func makeInvestments() -> InvestmentsFeature {
    InvestmentsFeature(dependencies: .init())
  }
}
