import FeatureLoans

extension Wiring {
  func makeLoans() -> LoansFeature {
    LoansFeature(dependencies: .init())
  }
}
