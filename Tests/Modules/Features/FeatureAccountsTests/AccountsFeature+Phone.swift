import BankTestKit

@testable import FeatureAccounts

extension AccountsFeature {
  @MainActor
  init(on phone: Phone) {
    self.init(dependencies: .init(backend: phone.backend, exporter: phone.exporter))
  }
}
