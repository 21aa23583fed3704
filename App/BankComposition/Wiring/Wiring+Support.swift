import CoreAssembly
import FeatureAccounts
import FeatureSupport

extension Wiring {
  func makeSupport() -> SupportFeature {
    SupportFeature(dependencies: .init(backend: services.backend, transactions: makeAccounts().provider))
  }
}
