import CoreAssembly
import FeatureAccounts
import FeatureLoans

extension Wiring {
  func makeLoans() -> LoansFeature {
    LoansFeature(dependencies: .init(backend: services.backend, accounts: makeAccounts().provider))
  }
}
