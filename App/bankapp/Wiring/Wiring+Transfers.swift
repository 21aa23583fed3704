import FeatureTransfers

extension Wiring {
  func makeTransfers() -> TransfersFeature {
    TransfersFeature(dependencies: .init())
  }
}
