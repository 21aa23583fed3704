import CoreAssembly
import FeatureAccounts
import FeaturePayments

extension Wiring {
  func makePayments() -> PaymentsFeature {
    PaymentsFeature(dependencies: .init(backend: services.backend, accounts: makeAccounts().provider))
  }
}
