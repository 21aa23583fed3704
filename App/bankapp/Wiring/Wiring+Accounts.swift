import CoreDI
import FeatureAccounts

extension Wiring {
  func makeAccounts() -> AccountsFeature {
    AccountsFeature(dependencies: .init(backend: services.backend, exporter: services.environment.exporter))
  }
}
