public struct SupportFeature {
  public init() {}
}
