import CoreAssembly
import FeatureAccounts
import FeatureInvestments

extension Wiring {
  func makeInvestments() -> InvestmentsFeature {
    InvestmentsFeature(dependencies: .init(backend: services.backend, accounts: makeAccounts().provider))
  }
}
