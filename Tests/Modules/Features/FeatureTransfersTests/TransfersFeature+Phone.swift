import BankTestKit

@testable import FeatureTransfers

extension TransfersFeature {
  @MainActor
  init(on phone: Phone) {
    let dependencies = Dependencies(
      backend: phone.backend,
      accounts: phone.provideAccounts(),
      operations: phone.outbox)
    self.init(dependencies: dependencies)
  }
}
