import CoreAssembly
import CorePlatform
import FeatureAccounts

extension Wiring {
  func makeAccounts() -> AccountsFeature {
    let platform = services.environment.platform
    let dependencies = AccountsFeature.Dependencies(
      backend: services.backend,
      exporter: platform.exporter,
      workbooks: platform.workbooks)
    return AccountsFeature(dependencies: dependencies)
  }
}
