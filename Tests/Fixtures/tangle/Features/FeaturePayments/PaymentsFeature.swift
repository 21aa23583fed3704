public struct PaymentsFeature {
  public init() {}
}
