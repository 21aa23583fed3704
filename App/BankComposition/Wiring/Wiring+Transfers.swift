import CoreAssembly
import FeatureAccounts
import FeatureTransfers

extension Wiring {
  func makeTransfers() -> TransfersFeature {
    TransfersFeature(
      dependencies: .init(backend: services.backend, accounts: makeAccounts().provider, operations: services.outbox))
  }
}
