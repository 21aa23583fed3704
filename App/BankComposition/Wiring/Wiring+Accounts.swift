import CoreAssembly
import CorePlatform
import FeatureAccounts

extension Wiring {
  func makeAccounts() -> AccountsFeature {
    AccountsFeature(dependencies: .init(backend: services.backend, exporter: services.environment.platform.exporter))
  }
}
